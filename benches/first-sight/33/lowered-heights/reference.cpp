#include <bits/stdc++.h>
using namespace std;

using ll = long long;
const ll NEVER = 1e18;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        vector<vector<ll>> height(n, vector<ll>(m)), cost = height;
        for (auto &row : height)
            for (ll &h : row) cin >> h;
        ll best = NEVER;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                ll start = height[i][j] - i - j;
                if (start > height[0][0]) continue;
                for (int r = 0; r < n; r++)
                    for (int c = 0; c < m; c++) {
                        ll excess = height[r][c] - (start + r + c);
                        if (excess < 0) {
                            cost[r][c] = NEVER;
                            continue;
                        }
                        ll before = r + c == 0 ? 0 : min(r ? cost[r - 1][c] : NEVER, c ? cost[r][c - 1] : NEVER);
                        cost[r][c] = min(NEVER, before + excess);
                    }
                best = min(best, cost[n - 1][m - 1]);
            }
        printf("%lld\n", best);
    }
}
