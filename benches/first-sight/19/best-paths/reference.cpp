#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        vector<string> g(n);
        for (auto &row : g) cin >> row;
        vector<vector<int>> score(n + 1, vector<int>(n + 1, -1)), ways(n + 1, vector<int>(n + 1));
        score[n - 1][n - 1] = 0, ways[n - 1][n - 1] = 1;
        for (int r = n - 1; r >= 0; r--)
            for (int c = n - 1; c >= 0; c--) {
                if (g[r][c] == 'S' || g[r][c] == 'X') continue;
                int top = max({score[r + 1][c], score[r][c + 1], score[r + 1][c + 1]});
                if (top < 0) continue;
                long long total = 0;
                if (score[r + 1][c] == top) total += ways[r + 1][c];
                if (score[r][c + 1] == top) total += ways[r][c + 1];
                if (score[r + 1][c + 1] == top) total += ways[r + 1][c + 1];
                score[r][c] = top + (g[r][c] == 'E' ? 0 : g[r][c] - '0');
                ways[r][c] = total % MOD;
            }
        printf("%d %d\n", max(score[0][0], 0), ways[0][0]);
    }
}
