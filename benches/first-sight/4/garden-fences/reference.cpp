#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size();
    auto fenced = [&](int r, int c, int d) {
        int i = r + DR[d], j = c + DC[d];
        return i < 0 || i >= R || j < 0 || j >= C || g[i][j] != g[r][c];
    };
    vector<char> seen(R * C);
    vector<pair<int, int>> q;
    long long full = 0, discounted = 0;
    for (int r0 = 0; r0 < R; r0++)
        for (int c0 = 0; c0 < C; c0++) {
            if (seen[r0 * C + c0]) continue;
            seen[r0 * C + c0] = 1;
            q.assign(1, {r0, c0});
            long long perimeter = 0, sides = 0;
            for (size_t k = 0; k < q.size(); k++) {
                auto [r, c] = q[k];
                for (int d = 0; d < 4; d++) {
                    if (fenced(r, c, d)) {
                        int e = (d + 1) % 4;
                        perimeter++;
                        sides += fenced(r, c, e) || !fenced(r + DR[e], c + DC[e], d);
                    } else if (int i = r + DR[d], j = c + DC[d]; !seen[i * C + j]) {
                        seen[i * C + j] = 1;
                        q.push_back({i, j});
                    }
                }
            }
            full += perimeter * q.size();
            discounted += sides * q.size();
        }
    printf("%lld\n%lld\n", full, discounted);
}
