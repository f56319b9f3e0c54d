#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    while (cases--) {
        int n, m, k, filled = 0;
        cin >> n >> m >> k;
        vector<string> g(n);
        for (auto& row : g) cin >> row;
        vector<char> seen(n * m);
        vector<vector<pair<int, int>>> lakes;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (g[r][c] != '.' || seen[r * m + c]) continue;
                vector<pair<int, int>> water{{r, c}};
                seen[r * m + c] = 1;
                bool ocean = false;
                for (size_t at = 0; at < water.size(); at++)
                    for (int d = 0; d < 4; d++) {
                        int i = water[at].first + dr[d], j = water[at].second + dc[d];
                        if (i < 0 || j < 0 || i >= n || j >= m) ocean = true;
                        else if (g[i][j] == '.' && !seen[i * m + j]) seen[i * m + j] = 1, water.push_back({i, j});
                    }
                if (!ocean) lakes.push_back(move(water));
            }
        stable_sort(lakes.begin(), lakes.end(), [](auto& a, auto& b) { return a.size() < b.size(); });
        for (int i = 0; i + k < (int)lakes.size(); i++)
            for (auto [r, c] : lakes[i]) g[r][c] = '*', filled++;
        cout << filled << '\n';
        for (auto& row : g) cout << row << '\n';
    }
}
