#include <bits/stdc++.h>
using namespace std;

const int R = 5, C = 9, DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char g[R][C + 1];

int most_jumps() {
    int best = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (g[r][c] != 'o') continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + 2 * DR[d], nc = c + 2 * DC[d];
                if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
                char &over = g[r + DR[d]][c + DC[d]];
                if (over != 'o' || g[nr][nc] != '.') continue;
                g[r][c] = over = '.', g[nr][nc] = 'o';
                best = max(best, 1 + most_jumps());
                g[r][c] = over = 'o', g[nr][nc] = '.';
            }
        }
    return best;
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        int pegs = 0;
        for (auto &row : g) {
            if (scanf("%9s", row) != 1) return 1;
            pegs += count(row, row + C, 'o');
        }
        int jumps = most_jumps();
        printf("%d %d\n", pegs - jumps, jumps);
    }
}
