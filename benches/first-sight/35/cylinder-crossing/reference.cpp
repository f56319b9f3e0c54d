#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int m, n; cin >> m >> n;) {
        vector<vector<int>> total(m, vector<int>(n)), next = total;
        for (auto &row : total)
            for (int &w : row) cin >> w;
        for (int c = n - 2; c >= 0; c--)
            for (int r = 0; r < m; r++) {
                int best = r;
                for (int y : {(r + m - 1) % m, (r + 1) % m})
                    if (pair(total[y][c + 1], y) < pair(total[best][c + 1], best)) best = y;
                next[r][c] = best;
                total[r][c] += total[best][c + 1];
            }
        int start = 0;
        for (int r = 1; r < m; r++)
            if (total[r][0] < total[start][0]) start = r;
        for (int c = 0, r = start; c < n; r = next[r][c++]) cout << r + 1 << (c + 1 < n ? ' ' : '\n');
        cout << total[start][0] << '\n';
    }
}
