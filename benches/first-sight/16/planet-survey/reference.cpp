#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int M, N, K;
    cin >> M >> N >> K;
    vector<vector<array<int, 3>>> upto(M + 1, vector<array<int, 3>>(N + 1));
    for (int r = 1; r <= M; r++) {
        string row;
        cin >> row;
        for (int c = 1; c <= N; c++)
            for (int k = 0; k < 3; k++)
                upto[r][c][k] = (row[c - 1] == "JOI"[k]) + upto[r - 1][c][k] + upto[r][c - 1][k] - upto[r - 1][c - 1][k];
    }
    while (K--) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        for (int k = 0; k < 3; k++)
            cout << upto[c][d][k] - upto[a - 1][d][k] - upto[c][b - 1][k] + upto[a - 1][b - 1][k] << " \n"[k == 2];
    }
}
