// BOJ 18430, Weapon Engineering: backtracking over the cells, each of which may be the bend of a boomerang.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, m, wood[10][10];
bool used[10][10];

bool vacant(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && !used[r][c]; }

int strongest(int i) {
    if (i == n * m) return 0;
    int r = i / m, c = i % m, most = strongest(i + 1);
    if (used[r][c]) return most;
    for (int d = 0; d < 4; d++) {
        int ar = r + DR[d], ac = c + DC[d], br = r + DR[(d + 1) % 4], bc = c + DC[(d + 1) % 4];
        if (!vacant(ar, ac) || !vacant(br, bc)) continue;
        used[r][c] = used[ar][ac] = used[br][bc] = true;
        most = max(most, 2 * wood[r][c] + wood[ar][ac] + wood[br][bc] + strongest(i + 1));
        used[r][c] = used[ar][ac] = used[br][bc] = false;
    }
    return most;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> wood[r][c];
    cout << strongest(0) << '\n';
}
