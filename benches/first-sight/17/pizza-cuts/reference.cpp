#include <bits/stdc++.h>
using namespace std;

int R, C, K, apples[51][51], memo[11][50][50];

int ways(int r, int c, int pieces) {
    if (pieces == 1) return apples[r][c] > 0;
    int& known = memo[pieces][r][c];
    if (known >= 0) return known;
    long long total = 0;
    for (int nr = r + 1; nr < R; nr++)
        if (apples[nr][c] < apples[r][c]) total += ways(nr, c, pieces - 1);
    for (int nc = c + 1; nc < C; nc++)
        if (apples[r][nc] < apples[r][c]) total += ways(r, nc, pieces - 1);
    return known = total % 1000000007;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        cin >> R >> C >> K;
        vector<string> pizza(R);
        for (auto& row : pizza) cin >> row;
        memset(apples, 0, sizeof apples);
        memset(memo, -1, sizeof memo);
        for (int r = R - 1; r >= 0; r--)
            for (int c = C - 1; c >= 0; c--)
                apples[r][c] = (pizza[r][c] == 'A') + apples[r + 1][c] + apples[r][c + 1] - apples[r + 1][c + 1];
        cout << ways(0, 0, K) << '\n';
    }
}
