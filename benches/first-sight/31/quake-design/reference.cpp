#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, fallen = 0, standing = 0;
    cin >> n >> m;
    vector<string> g(n);
    queue<array<int, 3>> quakes;
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            if (g[r][c] == '@') quakes.push({r, c, 2});
            standing += g[r][c] == '*' || g[r][c] == '#';
        }
    }
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    while (!quakes.empty()) {
        auto [r, c, range] = quakes.front();
        quakes.pop();
        for (int d = 0; d < 4; d++)
            for (int k = 1; k <= range; k++) {
                int i = r + dr[d] * k, j = c + dc[d] * k;
                if (i < 0 || j < 0 || i >= n || j >= m || g[i][j] == '|') break;
                if (g[i][j] == '#') g[i][j] = '*';
                else if (g[i][j] == '*') g[i][j] = '.', fallen++, quakes.push({i, j, 1});
            }
    }
    cout << fallen << ' ' << standing - fallen << '\n';
}
