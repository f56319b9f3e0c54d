#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int MOD = 1000000007;
    int t;
    cin >> t;
    while (t--) {
        int rows, cols;
        cin >> rows >> cols;
        vector<int> ways(cols);
        vector<char> lit(cols);
        int splits = 0;
        string line;
        for (int r = 0; r < rows; r++) {
            cin >> line;
            for (int c = 0; c < cols; c++) {
                if (line[c] == 'S') ways[c] = lit[c] = 1;
                if (line[c] != '^' || !lit[c]) continue;
                splits++;
                for (int x : {c - 1, c + 1}) lit[x] = 1, ways[x] = (ways[x] + ways[c]) % MOD;
                ways[c] = lit[c] = 0;
            }
        }
        printf("%d\n%lld\n", splits, accumulate(ways.begin(), ways.end(), 0LL) % MOD);
    }
}
