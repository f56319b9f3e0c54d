#include <cstdio>
#include <cstring>
static char g[1000][1002];
static int n;
static bool on(int r, int c) { return r >= 0 && c >= 0 && r < n && (g[r][c] == '.' || g[r][c] == '#'); }
int main() {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    while (fgets(g[n], sizeof g[n], stdin) && g[n][0] != '\n') n++;
    int r = 0, c = strchr(g[0], '.') - g[0], d = 0, steps;
    while (scanf("%d", &steps) == 1) {
        while (steps--) {
            int y = r + dr[d], x = c + dc[d];
            if (!on(y, x)) {
                y = r, x = c;
                while (on(y - dr[d], x - dc[d])) y -= dr[d], x -= dc[d];
            }
            if (g[y][x] == '#') break;
            r = y, c = x;
        }
        int turn = getchar();
        if (turn == 'R') d = (d + 1) % 4;
        if (turn == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", 1000 * (r + 1) + 4 * (c + 1) + d);
}
