#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        int R, C;
        cin >> R >> C;
        vector<vector<int>> g(R, vector<int>(C));
        for (auto& row : g)
            for (int& v : row) cin >> v;
        for (bool crushed = true; crushed;) {
            crushed = false;
            for (int r = 0; r < R; r++)
                for (int c = 0; c < C; c++) {
                    int v = abs(g[r][c]);
                    if (!v) continue;
                    if (c + 2 < C && abs(g[r][c + 1]) == v && abs(g[r][c + 2]) == v)
                        g[r][c] = g[r][c + 1] = g[r][c + 2] = -v, crushed = true;
                    if (r + 2 < R && abs(g[r + 1][c]) == v && abs(g[r + 2][c]) == v)
                        g[r][c] = g[r + 1][c] = g[r + 2][c] = -v, crushed = true;
                }
            for (int c = 0; c < C; c++) {
                int to = R - 1;
                for (int r = R - 1; r >= 0; r--)
                    if (g[r][c] > 0) g[to--][c] = g[r][c];
                while (to >= 0) g[to--][c] = 0;
            }
        }
        string out;
        for (auto& row : g)
            for (int c = 0; c < C; c++) out += to_string(row[c]), out += c + 1 < C ? ' ' : '\n';
        cout << out;
    }
}
