#include <bits/stdc++.h>
using namespace std;

int before[9][9], memo[15][8][8][8][8];

int square(int r1, int c1, int r2, int c2) {
    int total = before[r2 + 1][c2 + 1] - before[r1][c2 + 1] - before[r2 + 1][c1] + before[r1][c1];
    return total * total;
}

int least(int pieces, int r1, int c1, int r2, int c2) {
    if (pieces == 1) return square(r1, c1, r2, c2);
    int& known = memo[pieces][r1][c1][r2][c2];
    if (known >= 0) return known;
    int best = 1e9;
    for (int r = r1; r < r2; r++) {
        best = min(best, square(r1, c1, r, c2) + least(pieces - 1, r + 1, c1, r2, c2));
        best = min(best, least(pieces - 1, r1, c1, r, c2) + square(r + 1, c1, r2, c2));
    }
    for (int c = c1; c < c2; c++) {
        best = min(best, square(r1, c1, r2, c) + least(pieces - 1, r1, c + 1, r2, c2));
        best = min(best, least(pieces - 1, r1, c1, r2, c) + square(r1, c + 1, r2, c2));
    }
    return known = best;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, score;
        cin >> n;
        for (int r = 0; r < 8; r++)
            for (int c = 0; c < 8; c++) {
                cin >> score;
                before[r + 1][c + 1] = score + before[r][c + 1] + before[r + 1][c] - before[r][c];
            }
        memset(memo, -1, sizeof memo);
        printf("%d\n", least(n, 0, 0, 7, 7));
    }
}
