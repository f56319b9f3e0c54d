#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

struct Region {
    vector<pair<int, int>> cells, threatened;
    int walls = 0;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        int R, C, walls = 0;
        cin >> R >> C;
        vector<int> g(R * C);
        for (int& v : g) cin >> v;
        while (true) {
            vector<Region> regions;
            vector<int> mark(R * C, 0);
            for (int s = 0; s < R * C; s++) {
                if (g[s] != 1 || mark[s]) continue;
                Region& region = regions.emplace_back();
                int id = mark[s] = regions.size();
                region.cells.push_back({s / C, s % C});
                for (size_t i = 0; i < region.cells.size(); i++) {
                    auto [r, c] = region.cells[i];
                    for (int d = 0; d < 4; d++) {
                        int nr = r + DR[d], nc = c + DC[d], n = nr * C + nc;
                        if (nr < 0 || nr >= R || nc < 0 || nc >= C || g[n] == 2) continue;
                        region.walls += g[n] == 0;
                        if (mark[n] == id) continue;
                        mark[n] = id;
                        (g[n] ? region.cells : region.threatened).push_back({nr, nc});
                    }
                }
            }
            if (regions.empty()) break;
            Region* worst = &regions[0];
            for (auto& region : regions)
                if (region.threatened.size() > worst->threatened.size()) worst = &region;
            walls += worst->walls;
            for (auto [r, c] : worst->cells) g[r * C + c] = 2;
            for (auto& region : regions)
                if (&region != worst)
                    for (auto [r, c] : region.threatened) g[r * C + c] = 1;
        }
        cout << walls << '\n';
    }
}
