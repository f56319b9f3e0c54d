#include <bits/stdc++.h>
using namespace std;

const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
static vector<int> leader;

static int root(int i) { return leader[i] == i ? i : leader[i] = root(leader[i]); }

int main() {
    ios::sync_with_stdio(false);
    int n, m, islands = 0;
    cin >> n >> m;
    vector<vector<int>> land(n, vector<int>(m)), id(n, vector<int>(m, -1));
    for (auto& row : land)
        for (int& x : row) cin >> x;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (!land[r][c] || id[r][c] >= 0) continue;
            vector<pair<int, int>> todo{{r, c}};
            id[r][c] = islands;
            while (!todo.empty()) {
                auto [y, x] = todo.back();
                todo.pop_back();
                for (int d = 0; d < 4; d++) {
                    int a = y + DR[d], b = x + DC[d];
                    if (inside(a, b) && land[a][b] && id[a][b] < 0) id[a][b] = islands, todo.push_back({a, b});
                }
            }
            islands++;
        }
    vector<array<int, 3>> bridges;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            for (int d = 0; d < 2 && land[r][c]; d++) {
                int y = r + DR[d], x = c + DC[d], length = 0;
                while (inside(y, x) && !land[y][x]) y += DR[d], x += DC[d], length++;
                if (inside(y, x) && length >= 2) bridges.push_back({length, id[r][c], id[y][x]});
            }
    sort(bridges.begin(), bridges.end());
    leader.resize(islands);
    iota(leader.begin(), leader.end(), 0);
    long long total = 0;
    for (auto [length, a, b] : bridges)
        if (root(a) != root(b)) leader[root(a)] = root(b), total += length, islands--;
    cout << (islands == 1 ? total : -1) << "\n";
}
