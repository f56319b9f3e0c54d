#include <bits/stdc++.h>
using namespace std;

int N, M, C, honey[10][10], earns[10][10];

int profit(int r, int c) {
    int best = 0;
    for (int mask = 0; mask < 1 << M; mask++) {
        int amount = 0, value = 0;
        for (int i = 0; i < M; i++)
            if (mask >> i & 1) amount += honey[r][c + i], value += honey[r][c + i] * honey[r][c + i];
        if (amount <= C) best = max(best, value);
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        cin >> N >> M >> C;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++) cin >> honey[r][c];
        for (int r = 0; r < N; r++)
            for (int c = 0; c + M <= N; c++) earns[r][c] = profit(r, c);
        int most = 0;
        for (int r = 0; r < N; r++)
            for (int c = 0; c + M <= N; c++)
                for (int r2 = r; r2 < N; r2++)
                    for (int c2 = r2 == r ? c + M : 0; c2 + M <= N; c2++) most = max(most, earns[r][c] + earns[r2][c2]);
        printf("#%d %d\n", t, most);
    }
}
