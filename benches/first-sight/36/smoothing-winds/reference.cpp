#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> a(n + 2, vector<int>(m + 2)), mean = a;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cin >> a[r][c];
    while (q--) {
        int r1, c1, r2, c2;
        cin >> r1 >> c1 >> r2 >> c2;
        int kept = a[r1][c1];
        for (int r = r1; r < r2; r++) a[r][c1] = a[r + 1][c1];
        for (int c = c1; c < c2; c++) a[r2][c] = a[r2][c + 1];
        for (int r = r2; r > r1; r--) a[r][c2] = a[r - 1][c2];
        for (int c = c2; c > c1; c--) a[r1][c] = a[r1][c - 1];
        a[r1][c1 + 1] = kept;
        for (int r = r1; r <= r2; r++)
            for (int c = c1; c <= c2; c++) {
                int total = a[r][c] + a[r - 1][c] + a[r + 1][c] + a[r][c - 1] + a[r][c + 1];
                mean[r][c] = total / (1 + (r > 1) + (r < n) + (c > 1) + (c < m));
            }
        for (int r = r1; r <= r2; r++)
            for (int c = c1; c <= c2; c++) a[r][c] = mean[r][c];
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cout << a[r][c] << (c < m ? ' ' : '\n');
}
