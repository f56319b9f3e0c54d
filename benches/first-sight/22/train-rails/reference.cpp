#include <bits/stdc++.h>
using namespace std;

// Headings are up, right, down and left. ONWARD[rail][heading] is -1 where the rail does not take the train.
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const int ONWARD[8][4] = {{},           {-1, 1, -1, 3}, {0, -1, 2, -1}, {0, 1, 2, 3},
                          {-1, 0, 3, -1}, {-1, -1, 1, 0}, {1, -1, -1, 2}, {3, 2, -1, -1}};
int N, M, rail[20][20];

int needed(int kind) { return kind == 3 ? 2 : kind > 0; }

long long ways(int r, int c, int d, int owed) {
    if (r < 0 || r >= N || c < 0 || c >= M || rail[r][c] < 0) return 0;
    if (rail[r][c]) {
        int e = ONWARD[rail[r][c]][d];
        if (e < 0) return 0;
        if (r == N - 1 && c == M - 1) return owed == 1;
        return ways(r + DR[e], c + DC[e], e, owed - 1);
    }
    long long total = 0;
    for (int kind = 1; kind <= 7; kind++) {
        int e = ONWARD[kind][d];
        if (e < 0) continue;
        rail[r][c] = kind;
        total += ways(r + DR[e], c + DC[e], e, owed + needed(kind) - 1);
    }
    rail[r][c] = 0;
    return total;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        cin >> N >> M;
        int owed = 0;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) cin >> rail[r][c], owed += needed(rail[r][c]);
        printf("%lld\n", ways(0, 0, 1, owed));
    }
}
