#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& row : g) cin >> row;
    vector<vector<int>> diamonds(n, vector<int>(m, 1));
    long long total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            char x = g[r][c];
            if (r >= 2 && c >= 1 && c + 1 < m && g[r - 1][c - 1] == x && g[r - 1][c] == x && g[r - 1][c + 1] == x &&
                g[r - 2][c] == x) {
                auto& above = diamonds[r - 1];
                diamonds[r][c] = 1 + min({above[c - 1], above[c], above[c + 1], diamonds[r - 2][c]});
            }
            total += diamonds[r][c];
        }
    printf("%lld\n", total);
}
