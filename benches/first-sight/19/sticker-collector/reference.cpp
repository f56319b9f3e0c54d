#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const string headings = "NLSO";
    for (int n, m, s; cin >> n >> m >> s && n;) {
        vector<string> g(n);
        for (auto &row : g) cin >> row;
        string orders;
        cin >> orders;
        int r = 0, c = 0, d = 0, stickers = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] >= 'A') r = i, c = j, d = headings.find(g[i][j]);
        for (char order : orders) {
            if (order == 'D') d = (d + 1) % 4;
            else if (order == 'E') d = (d + 3) % 4;
            else {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr][nc] == '#') continue;
                r = nr, c = nc;
                if (g[r][c] == '*') stickers++, g[r][c] = '.';
            }
        }
        printf("%d\n", stickers);
    }
}
