#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int MOD = 1000000007;
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n, k;
        cin >> m >> n >> k;
        vector<vector<int>> above(n + 1, vector<int>(k)), row = above;
        above[1][0] = 1;
        for (int i = 0; i < m; i++) {
            for (int j = 1; j <= n; j++) {
                int value;
                cin >> value;
                for (int r = 0; r < k; r++) row[j][(r + value) % k] = (above[j][r] + row[j - 1][r]) % MOD;
            }
            swap(above, row);
        }
        printf("%d\n", above[n][0]);
    }
}
