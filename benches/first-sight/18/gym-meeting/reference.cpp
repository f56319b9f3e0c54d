#include <bits/stdc++.h>
using namespace std;

int N, M;
using Grid = vector<vector<int>>;
Grid gain;

int number() {
    int ch, n = 0;
    while ((ch = getchar_unlocked()) != EOF && ch < '0') {}
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + ch - '0';
    return n;
}

// The best way from each cell to the corner that steps of dr and dc lead to.
Grid ways(int dr, int dc) {
    Grid best(N + 2, vector<int>(M + 2));
    for (int r = dr < 0 ? 1 : N; r >= 1 && r <= N; r -= dr)
        for (int c = dc < 0 ? 1 : M; c >= 1 && c <= M; c -= dc) best[r][c] = gain[r][c] + max(best[r + dr][c], best[r][c + dc]);
    return best;
}

int main() {
    N = number(), M = number();
    gain.assign(N + 2, vector<int>(M + 2));
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) gain[r][c] = number();
    Grid ul = ways(-1, -1), dr = ways(1, 1), dl = ways(1, -1), ur = ways(-1, 1);
    int best = 0;
    for (int r = 2; r < N; r++)
        for (int c = 2; c < M; c++)
            best = max({best, ul[r][c - 1] + dr[r][c + 1] + dl[r + 1][c] + ur[r - 1][c],
                        ul[r - 1][c] + dr[r + 1][c] + dl[r][c - 1] + ur[r][c + 1]});
    printf("%d\n", best);
}
