#include <bits/stdc++.h>
using namespace std;

int n, m, k, g[100][100], turned[100][100];

void fall() {
    for (int c = 0; c < n; c++) {
        int to = n - 1;
        for (int r = n - 1; r >= 0; r--)
            if (g[r][c]) g[to--][c] = g[r][c];
        while (to >= 0) g[to--][c] = 0;
    }
}

void explode() {
    for (;;) {
        bool changed = false;
        for (int c = 0; c < n; c++)
            for (int r = 0, end = 0; r < n; r = end) {
                while (end < n && g[end][c] == g[r][c]) end++;
                if (!g[r][c] || end - r < m) continue;
                for (int i = r; i < end; i++) g[i][c] = 0;
                changed = true;
            }
        if (!changed) return;
        fall();
    }
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n >> m >> k;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cin >> g[r][c];
        explode();
        while (k--) {
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++) turned[c][n - 1 - r] = g[r][c];
            memcpy(g, turned, n * sizeof g[0]);
            fall();
            explode();
        }
        int left = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) left += g[r][c] != 0;
        printf("%d\n", left);
    }
}
