#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<char>> blocked(n + 2, vector<char>(m + 2)), lit = blocked;
    for (int r = 0; r < n + 2; r++) blocked[r][0] = blocked[r][m + 1] = 1;
    for (int c = 0; c < m + 2; c++) blocked[0][c] = blocked[n + 1][c] = 1;
    while (k--) {
        int r, c;
        cin >> r >> c;
        blocked[r][c] = 1;
    }
    int r0, c0;
    string way;
    cin >> r0 >> c0 >> way;
    int dr0 = way[0] == 'N' ? -1 : 1, dc0 = way[1] == 'W' ? -1 : 1;
    int r = r0, c = c0, dr = dr0, dc = dc0, total = 0;
    do {
        if (!lit[r][c]) lit[r][c] = 1, total++;
        if (!blocked[r + dr][c + dc]) r += dr, c += dc;
        else if (blocked[r + dr][c] == blocked[r][c + dc]) dr = -dr, dc = -dc;
        else if (blocked[r + dr][c]) c += dc, dr = -dr;
        else r += dr, dc = -dc;
    } while (r != r0 || c != c0 || dr != dr0 || dc != dc0);
    printf("%d\n", total);
}
