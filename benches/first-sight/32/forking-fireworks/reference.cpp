#include <bits/stdc++.h>
using namespace std;

const int SIDE = 310, DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};
bool lit[SIDE][SIDE];
int stamp[SIDE][SIDE][8];

int main() {
    ios::sync_with_stdio(false);
    int cases, level = 0;
    cin >> cases;
    while (cases--) {
        int n, total = 0;
        cin >> n;
        memset(lit, 0, sizeof lit);
        vector<array<int, 3>> parts{{SIDE / 2, SIDE / 2, 0}}, after;
        while (n--) {
            int length;
            cin >> length;
            level++;
            after.clear();
            for (auto [r, c, d] : parts) {
                for (int i = 0; i < length; i++) {
                    r += DR[d], c += DC[d];
                    total += !lit[r][c];
                    lit[r][c] = true;
                }
                for (int e : {(d + 7) % 8, (d + 1) % 8})
                    if (stamp[r][c][e] != level) stamp[r][c][e] = level, after.push_back({r, c, e});
            }
            swap(parts, after);
        }
        printf("%d\n", total);
    }
}
