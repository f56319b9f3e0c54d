#include <cstdio>
static int cafe[20][20];
static int tour(int r, int c, int a, int b) {
    static const int dr[] = {1, 1, -1, -1}, dc[] = {1, -1, -1, 1};
    bool eaten[101] = {};
    for (int d = 0; d < 4; d++)
        for (int i = 0; i < (d % 2 ? b : a); i++) {
            r += dr[d], c += dc[d];
            if (eaten[cafe[r][c]]) return -1;
            eaten[cafe[r][c]] = true;
        }
    return 2 * (a + b);
}
int main() {
    int T;
    if (scanf("%d", &T) != 1) return 1;
    for (int t = 1; t <= T; t++) {
        int n, best = -1;
        if (scanf("%d", &n) != 1) return 1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (scanf("%d", &cafe[r][c]) != 1) return 1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                for (int a = 1; c + a < n; a++)
                    for (int b = 1; b <= c && r + a + b < n; b++) {
                        int got = tour(r, c, a, b);
                        if (got > best) best = got;
                    }
        printf("#%d %d\n", t, best);
    }
}
