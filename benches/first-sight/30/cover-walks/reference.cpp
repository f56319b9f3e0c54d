#include <bits/stdc++.h>
using namespace std;

int g[22][22];

int walks(int r, int c, int left) {
    if (g[r][c] == -1) return 0;
    if (g[r][c] == 2) return left == 0;
    g[r][c] = -1;
    left--;
    int ways = walks(r - 1, c, left) + walks(r + 1, c, left) + walks(r, c - 1, left) + walks(r, c + 1, left);
    g[r][c] = 0;
    return ways;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n, sr = 0, sc = 0, left = 1;
        cin >> m >> n;
        memset(g, -1, sizeof g);
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++) {
                cin >> g[r][c];
                left += g[r][c] == 0;
                if (g[r][c] == 1) sr = r, sc = c;
            }
        printf("%d\n", walks(sr, sc, left));
    }
}
