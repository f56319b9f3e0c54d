#include <bits/stdc++.h>
using namespace std;

int settled(vector<string> g, bool far, int crowd) {
    int R = g.size(), C = g[0].size();
    for (;;) {
        auto h = g;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                if (g[r][c] == '.') continue;
                int taken = 0;
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++) {
                        if (!a && !b) continue;
                        for (int y = r + a, x = c + b; y >= 0 && y < R && x >= 0 && x < C; y += a, x += b) {
                            taken += g[y][x] == '#';
                            if (!far || g[y][x] != '.') break;
                        }
                    }
                if (taken == 0) h[r][c] = '#';
                else if (taken >= crowd) h[r][c] = 'L';
            }
        if (h == g) break;
        g.swap(h);
    }
    int total = 0;
    for (auto &row : g) total += count(row.begin(), row.end(), '#');
    return total;
}

int main() {
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    printf("%d\n%d\n", settled(g, false, 4), settled(g, true, 5));
}
