#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;

int main() {
    ios::sync_with_stdio(false);
    int H, W;
    cin >> H >> W;
    // Sums of the ways over the unbroken run that ends at a cell of the previous row.
    vector<long long> column(W), diagonal(W + 1), nextDiagonal(W + 1);
    long long ways = 0;
    string row;
    for (int r = 0; r < H; r++) {
        cin >> row;
        long long across = 0;
        for (int c = 0; c < W; c++) {
            if (row[c] == '#') {
                ways = across = column[c] = nextDiagonal[c + 1] = 0;
                continue;
            }
            ways = r + c == 0 ? 1 : (across + column[c] + diagonal[c]) % MOD;
            across = (across + ways) % MOD;
            column[c] = (column[c] + ways) % MOD;
            nextDiagonal[c + 1] = (diagonal[c] + ways) % MOD;
        }
        swap(diagonal, nextDiagonal);
    }
    cout << ways << '\n';
}
