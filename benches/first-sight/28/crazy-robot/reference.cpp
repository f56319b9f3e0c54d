#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<string> g(n);
        queue<pair<int, int>> q;
        for (int r = 0; r < n; r++) {
            cin >> g[r];
            size_t c = g[r].find('L');
            if (c != string::npos) q.push({r, c});
        }
        auto open = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && g[r][c] == '.'; };
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int k = 0; k < 4; k++) {
                int y = r + DR[k], x = c + DC[k], ways = 0;
                if (!open(y, x)) continue;
                for (int j = 0; j < 4; j++) ways += open(y + DR[j], x + DC[j]);
                if (ways <= 1) g[y][x] = '+', q.push({y, x});
            }
        }
        for (auto& row : g) cout << row << '\n';
    }
}
