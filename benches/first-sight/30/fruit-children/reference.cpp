#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<vector<int>> fruit(n, vector<int>(n));
    for (auto& row : fruit)
        for (int& x : row) cin >> x;
    long long total = 0;
    for (int i = 0; i < n; i++) total += fruit[i][i], fruit[i][i] = 0;
    for (int child = 0; child < 2; child++) {
        vector<int> best(n + 2, INT_MIN / 2), next = best;
        best[n] = child ? fruit[n - 1][0] : fruit[0][n - 1];
        for (int i = 1; i < n; i++) {
            for (int j = max(i, n - 1 - i); j < n; j++)
                next[j + 1] = max({best[j], best[j + 1], best[j + 2]}) + (child ? fruit[j][i] : fruit[i][j]);
            swap(best, next);
        }
        total += best[n];
    }
    printf("%lld\n", total);
}
