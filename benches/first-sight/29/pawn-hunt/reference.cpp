#include <bits/stdc++.h>
using namespace std;

int n, R[16], C[16], jumps[16][16];
vector<int> memo;

int total(int at, int taken) {
    if (taken == (1 << n) - 1) return 0;
    int& known = memo[taken * 16 + at];
    if (known >= 0) return known;
    bool alice = __builtin_popcount(taken) % 2 == 0;
    int best = alice ? 0 : INT_MAX;
    for (int p = 0; p < n; p++)
        if (!(taken >> p & 1)) {
            int moves = jumps[at][p] + total(p, taken | 1 << p);
            best = alice ? max(best, moves) : min(best, moves);
        }
    return known = best;
}

int main() {
    const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    int cases;
    cin >> cases;
    while (cases--) {
        int kr, kc;
        cin >> kr >> kc >> n;
        for (int i = 0; i < n; i++) cin >> R[i] >> C[i];
        R[n] = kr, C[n] = kc;
        for (int i = 0; i <= n; i++) {
            int dist[50][50];
            memset(dist, -1, sizeof dist);
            queue<pair<int, int>> q;
            q.push({R[i], C[i]});
            dist[R[i]][C[i]] = 0;
            while (!q.empty()) {
                auto [r, c] = q.front();
                q.pop();
                for (int d = 0; d < 8; d++) {
                    int a = r + dr[d], b = c + dc[d];
                    if (a < 0 || b < 0 || a >= 50 || b >= 50 || dist[a][b] >= 0) continue;
                    dist[a][b] = dist[r][c] + 1;
                    q.push({a, b});
                }
            }
            for (int j = 0; j < n; j++) jumps[i][j] = dist[R[j]][C[j]];
        }
        memo.assign(16 << n, -1);
        printf("%d\n", total(n, 0));
    }
}
