#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, k;
        string tunnel[3];
        cin >> n >> k >> tunnel[0] >> tunnel[1] >> tunnel[2];
        auto train = [&](int r, int c, int turn) {
            c += 2 * turn;
            return c < n && tunnel[r][c] >= 'A' && tunnel[r][c] <= 'Z';
        };
        vector<array<bool, 3>> seen(n);
        queue<pair<int, int>> q;
        for (int r = 0; r < 3; r++)
            if (tunnel[r][0] == 's') seen[0][r] = true, q.push({r, 0});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            if (c == n - 1 || train(r, c + 1, c)) continue;
            for (int nr = max(r - 1, 0); nr <= min(r + 1, 2); nr++) {
                if (seen[c + 1][nr] || train(nr, c + 1, c) || train(nr, c + 2, c) || train(nr, c + 3, c)) continue;
                seen[c + 1][nr] = true;
                q.push({nr, c + 1});
            }
        }
        puts(seen[n - 1][0] || seen[n - 1][1] || seen[n - 1][2] ? "YES" : "NO");
    }
}
