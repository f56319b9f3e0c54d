#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    long long visible = 0, best = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            bool seen = false;
            long long score = 1;
            for (int d = 0; d < 4; d++) {
                int n = 0;
                bool clear = true;
                for (int y = r + dr[d], x = c + dc[d]; y >= 0 && y < R && x >= 0 && x < C; y += dr[d], x += dc[d]) {
                    n++;
                    if (g[y][x] >= g[r][c]) { clear = false; break; }
                }
                seen |= clear;
                score *= n;
            }
            visible += seen;
            best = max(best, score);
        }
    printf("%lld\n%lld\n", visible, best);
}
