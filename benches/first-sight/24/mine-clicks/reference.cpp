#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        int N;
        cin >> N;
        vector<string> g(N);
        for (auto& row : g) cin >> row;
        auto zero = [&](int r, int c) {
            for (int y = max(r - 1, 0); y <= min(r + 1, N - 1); y++)
                for (int x = max(c - 1, 0); x <= min(c + 1, N - 1); x++)
                    if (g[y][x] == '*') return false;
            return true;
        };
        int clicks = 0;
        queue<pair<int, int>> q;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++) {
                if (g[r][c] != '.' || !zero(r, c)) continue;
                clicks++;
                g[r][c] = 'o';
                for (q.push({r, c}); !q.empty(); q.pop()) {
                    auto [a, b] = q.front();
                    for (int y = max(a - 1, 0); y <= min(a + 1, N - 1); y++)
                        for (int x = max(b - 1, 0); x <= min(b + 1, N - 1); x++) {
                            if (g[y][x] != '.') continue;
                            g[y][x] = 'o';
                            if (zero(y, x)) q.push({y, x});
                        }
                }
            }
        for (auto& row : g) clicks += count(row.begin(), row.end(), '.');
        printf("#%d %d\n", t, clicks);
    }
}
