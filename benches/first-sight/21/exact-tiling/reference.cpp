#include <bits/stdc++.h>
using namespace std;

int n, H, W, a[7], b[7];
bool covered[10][10], used[7];

bool fits(int r, int c, int h, int w) {
    if (r + h > H || c + w > W) return false;
    for (int i = r; i < r + h; i++)
        for (int j = c; j < c + w; j++)
            if (covered[i][j]) return false;
    return true;
}

void paint(int r, int c, int h, int w, bool value) {
    for (int i = r; i < r + h; i++)
        for (int j = c; j < c + w; j++) covered[i][j] = value;
}

bool solvable(int r, int c) {
    while (r < H && covered[r][c])
        if (++c == W) c = 0, r++;
    if (r == H) return true;
    for (int i = 0; i < n; i++) {
        if (used[i]) continue;
        for (int turn = 0; turn < (a[i] == b[i] ? 1 : 2); turn++) {
            int h = turn ? b[i] : a[i], w = turn ? a[i] : b[i];
            if (!fits(r, c, h, w)) continue;
            used[i] = true;
            paint(r, c, h, w, true);
            if (solvable(r, c)) return true;
            paint(r, c, h, w, false);
            used[i] = false;
        }
    }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n >> H >> W;
        for (int i = 0; i < n; i++) cin >> a[i] >> b[i];
        memset(covered, 0, sizeof covered);
        memset(used, 0, sizeof used);
        puts(solvable(0, 0) ? "Yes" : "No");
    }
}
