#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 1, 0, -1, -1}, DC[] = {1, 0, -1, -1, 0, 1};
bool scented[64][64];
int n;

int walks(int r, int c, int heading, int turns) {
    if (scented[r][c]) return turns == n;
    if (turns == n) return 0;
    scented[r][c] = true;
    int total = 0;
    for (int veer : {5, 1}) {
        int onward = (heading + veer) % 6;
        total += walks(r + DR[onward], c + DC[onward], onward, turns + 1);
    }
    scented[r][c] = false;
    return total;
}

int main() {
    int cases;
    cin >> cases;
    scented[32][32] = true;
    while (cases--) {
        cin >> n;
        printf("%d\n", walks(31, 32, 4, 0));
    }
}
