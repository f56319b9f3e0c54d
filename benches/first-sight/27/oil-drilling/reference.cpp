#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> land(n, vector<int>(m));
        for (auto& row : land)
            for (int& oil : row) cin >> oil;
        vector<int> drained(m);
        vector<pair<int, int>> deposit;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (!land[i][j]) continue;
                land[i][j] = 0;
                deposit.assign(1, {i, j});
                set<int> columns;
                for (size_t head = 0; head < deposit.size(); head++) {
                    auto [r, c] = deposit[head];
                    columns.insert(c);
                    for (int d = 0; d < 4; d++) {
                        int nr = r + DR[d], nc = c + DC[d];
                        if (nr < 0 || nr >= n || nc < 0 || nc >= m || !land[nr][nc]) continue;
                        land[nr][nc] = 0;
                        deposit.push_back({nr, nc});
                    }
                }
                for (int c : columns) drained[c] += deposit.size();
            }
        printf("%d\n", *max_element(drained.begin(), drained.end()));
    }
}
