#include <bits/stdc++.h>
using namespace std;

struct Droplet {
    int r, c, d;
};

int main() {
    ios::sync_with_stdio(false);
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    for (int rows, cols, n, t; cin >> rows >> cols >> n >> t;) {
        vector<vector<int>> water(rows + 1, vector<int>(cols + 1));
        vector<pair<int, int>> drops(n);
        vector<int> burst(n);
        for (auto& [r, c] : drops) cin >> r >> c, cin >> water[r][c];
        vector<Droplet> flying;
        auto splash = [&](int r, int c) {
            for (int d = 0; d < 4; d++) flying.push_back({r, c, d});
        };
        int y, x;
        cin >> y >> x;
        splash(y, x);
        for (int second = 1; second <= t; second++) {
            size_t kept = 0;
            for (auto [r, c, d] : flying) {
                r += DR[d], c += DC[d];
                if (r < 1 || r > rows || c < 1 || c > cols) continue;
                if (water[r][c]) water[r][c]++;
                else flying[kept++] = {r, c, d};
            }
            flying.resize(kept);
            for (int i = 0; i < n; i++) {
                auto [r, c] = drops[i];
                if (water[r][c] > 4) water[r][c] = 0, burst[i] = second, splash(r, c);
            }
        }
        for (int i = 0; i < n; i++) {
            int size = water[drops[i].first][drops[i].second];
            printf("%d %d\n", size > 0, size ? size : burst[i]);
        }
    }
}
