#include <bits/stdc++.h>
using namespace std;

int g[9][9];
bool used[10][10];

bool fits(int r, int c, int n) {
    for (int i = 0; i < 9; i++)
        if (g[r][i] == n || g[i][c] == n || g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == n) return false;
    return true;
}

bool solve(int at) {
    while (at < 81 && g[at / 9][at % 9]) at++;
    if (at == 81) return true;
    int r = at / 9, c = at % 9;
    for (int down = 0; down < 2; down++) {
        int nr = r + down, nc = c + 1 - down;
        if (nr > 8 || nc > 8 || g[nr][nc]) continue;
        for (int u = 1; u <= 9; u++) {
            if (!fits(r, c, u)) continue;
            for (int v = 1; v <= 9; v++) {
                if (v == u || used[u][v] || !fits(nr, nc, v)) continue;
                g[r][c] = u, g[nr][nc] = v, used[u][v] = used[v][u] = true;
                if (solve(at + 1)) return true;
                g[r][c] = g[nr][nc] = 0, used[u][v] = used[v][u] = false;
            }
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    for (int n, t = 1; cin >> n && n; t++) {
        memset(g, 0, sizeof g);
        memset(used, 0, sizeof used);
        string a, b;
        for (int u, v; n--;) {
            cin >> u >> a >> v >> b;
            g[a[0] - 'A'][a[1] - '1'] = u, g[b[0] - 'A'][b[1] - '1'] = v;
            used[u][v] = used[v][u] = true;
        }
        for (int u = 1; u <= 9; u++) cin >> a, g[a[0] - 'A'][a[1] - '1'] = u;
        solve(0);
        printf("Puzzle %d\n", t);
        for (auto &row : g) {
            for (int x : row) putchar('0' + x);
            putchar('\n');
        }
    }
}
