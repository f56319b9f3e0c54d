#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m, r, c, tr, tc, bounces = 0, answer = -1;
        string way;
        cin >> n >> m >> r >> c >> tr >> tc >> way;
        int dr = way[0] == 'D' ? 1 : -1, dc = way[1] == 'R' ? 1 : -1;
        for (int step = 0; step < 4 * n * m; step++) {
            if (r == tr && c == tc) {
                answer = bounces;
                break;
            }
            bool hit = false;
            if (r + dr < 1 || r + dr > n) dr = -dr, hit = true;
            if (c + dc < 1 || c + dc > m) dc = -dc, hit = true;
            bounces += hit;
            r += dr, c += dc;
        }
        printf("%d\n", answer);
    }
}
