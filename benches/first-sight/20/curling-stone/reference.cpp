#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int W, H, ice[20][20], best;

bool inside(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }

void play(int r, int c, int throws) {
    for (int d = 0; d < 4 && throws + 1 < best; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc) || ice[nr][nc] == 1) continue;
        while (inside(nr, nc) && ice[nr][nc] != 1 && ice[nr][nc] != 3) nr += DR[d], nc += DC[d];
        if (!inside(nr, nc)) continue;
        if (ice[nr][nc] == 3) {
            best = throws + 1;
            return;
        }
        ice[nr][nc] = 0;
        play(nr - DR[d], nc - DC[d], throws + 1);
        ice[nr][nc] = 1;
    }
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> W >> H && W) {
        int sr = 0, sc = 0;
        for (int r = 0; r < H; r++)
            for (int c = 0; c < W; c++) {
                cin >> ice[r][c];
                if (ice[r][c] == 2) sr = r, sc = c;
            }
        best = 11;
        play(sr, sc, 0);
        printf("%d\n", best > 10 ? -1 : best);
    }
}
