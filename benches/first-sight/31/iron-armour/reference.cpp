#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int h, w, best = 1;
    cin >> h >> w;
    vector<string> g(h);
    for (auto& row : g) cin >> row;
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    auto inside = [&](int r, int c) { return r >= 0 && c >= 0 && r < h && c < w; };
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            if (g[r][c] == '#')
                for (int d = 0; d < 4; d++) {
                    int i = r + dr[d], j = c + dc[d];
                    if (inside(i, j) && g[i][j] == '.') g[i][j] = 'x';
                }
    vector<int> seen(h * w, -1);
    vector<pair<int, int>> q;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            int id = r * w + c;
            if (g[r][c] != '.' || seen[id] >= 0) continue;
            seen[id] = id;
            q.assign(1, {r, c});
            for (size_t k = 0; k < q.size(); k++) {
                auto [a, b] = q[k];
                if (g[a][b] == 'x') continue;
                for (int d = 0; d < 4; d++) {
                    int i = a + dr[d], j = b + dc[d];
                    if (inside(i, j) && seen[i * w + j] != id) seen[i * w + j] = id, q.push_back({i, j});
                }
            }
            best = max(best, (int)q.size());
        }
    cout << best << '\n';
}
