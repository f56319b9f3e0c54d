#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C, gold[15][15];

int richest(int r, int c) {
    int taken = gold[r][c], best = 0;
    gold[r][c] = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr >= 0 && nr < R && nc >= 0 && nc < C && gold[nr][nc]) best = max(best, richest(nr, nc));
    }
    gold[r][c] = taken;
    return taken + best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        cin >> R >> C;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) cin >> gold[r][c];
        int best = 0;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                if (gold[r][c]) best = max(best, richest(r, c));
        cout << best << '\n';
    }
}
