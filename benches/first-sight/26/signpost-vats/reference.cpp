#include <bits/stdc++.h>
using namespace std;

int N, cows[1501][1501], price[2][1501];
bool rightward[1501][1501];

long long send(int r, int c, int n) {
    while (true) {
        if (rightward[r][c]) c++;
        else r++;
        if (c == N) return 1LL * n * price[0][r];
        if (r == N) return 1LL * n * price[1][c];
        cows[r][c] += n;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N;
    for (int r = 0; r < N; r++) {
        string signs;
        cin >> signs >> price[0][r];
        for (int c = 0; c < N; c++) rightward[r][c] = signs[c] == 'R';
    }
    for (int c = 0; c < N; c++) cin >> price[1][c];
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) cows[r + !rightward[r][c]][c + rightward[r][c]] += ++cows[r][c];
    long long total = 0;
    for (int i = 0; i < N; i++) total += 1LL * cows[i][N] * price[0][i] + 1LL * cows[N][i] * price[1][i];
    cout << total << '\n';
    int Q;
    for (cin >> Q; Q--;) {
        int r, c;
        cin >> r >> c;
        r--, c--;
        total += send(r, c, -cows[r][c]);
        rightward[r][c] ^= 1;
        total += send(r, c, cows[r][c]);
        cout << total << '\n';
    }
}
