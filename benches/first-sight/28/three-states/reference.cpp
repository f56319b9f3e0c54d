#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int INF = 1e8, DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& row : g) cin >> row;
    vector<int> total(n * m);
    for (char state : {'1', '2', '3'}) {
        vector<int> d(n * m, INF);
        deque<pair<int, int>> q;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (g[r][c] == state) d[r * m + c] = 0, q.push_back({r, c});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop_front();
            for (int k = 0; k < 4; k++) {
                int y = r + DR[k], x = c + DC[k];
                if (y < 0 || y >= n || x < 0 || x >= m || g[y][x] == '#') continue;
                int cost = g[y][x] == '.';
                if (d[r * m + c] + cost >= d[y * m + x]) continue;
                d[y * m + x] = d[r * m + c] + cost;
                if (cost) q.push_back({y, x});
                else q.push_front({y, x});
            }
        }
        for (int i = 0; i < n * m; i++) total[i] += d[i];
    }
    int best = INF;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) best = min(best, total[r * m + c] - 2 * (g[r][c] == '.'));
    printf("%d\n", best == INF ? -1 : best);
}
