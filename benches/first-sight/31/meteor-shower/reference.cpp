#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, n = 0;
    cin >> m;
    vector<array<int, 3>> meteors(m);
    for (auto& [x, y, t] : meteors) cin >> x >> y >> t, n = max({n, x + 3, y + 3});
    const int NEVER = 1e9, dx[] = {-1, 1, 0, 0, 0}, dy[] = {0, 0, -1, 1, 0};
    vector<vector<int>> ruined(n, vector<int>(n, NEVER)), dist(n, vector<int>(n, -1));
    for (auto [x, y, t] : meteors)
        for (int d = 0; d < 5; d++) {
            int i = x + dx[d], j = y + dy[d];
            if (i >= 0 && j >= 0) ruined[i][j] = min(ruined[i][j], t);
        }
    queue<pair<int, int>> q;
    if (ruined[0][0] > 0) q.push({0, 0}), dist[0][0] = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        if (ruined[x][y] == NEVER) return cout << dist[x][y] << '\n', 0;
        for (int d = 0; d < 4; d++) {
            int i = x + dx[d], j = y + dy[d];
            if (i < 0 || j < 0 || dist[i][j] >= 0 || ruined[i][j] <= dist[x][y] + 1) continue;
            dist[i][j] = dist[x][y] + 1;
            q.push({i, j});
        }
    }
    cout << "-1\n";
}
