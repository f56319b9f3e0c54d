#include <bits/stdc++.h>
using namespace std;

static int score;

struct Lane {
    bool g[6][4] = {};

    void erase(int row) {
        for (int r = row; r >= 0; r--)
            for (int c = 0; c < 4; c++) g[r][c] = r && g[r - 1][c];
    }
    int filled(int r) const { return g[r][0] + g[r][1] + g[r][2] + g[r][3]; }
    void drop(int h, int w, int c) {
        int r = 1;
        while (r < 5 && !g[r + 1][c] && !g[r + 1][c + w - 1]) r++;
        g[r][c] = g[r - h + 1][c + w - 1] = true;
        for (r = 2; r < 6; r++)
            if (filled(r) == 4) score++, erase(r);
        for (int k = (filled(0) > 0) + (filled(1) > 0); k; k--) erase(5);
    }
};

int main() {
    ios::sync_with_stdio(false);
    int n, t, x, y, tiles = 0;
    Lane green, blue;
    for (cin >> n; n--;) {
        cin >> t >> x >> y;
        int h = 1 + (t == 3), w = 1 + (t == 2);
        green.drop(h, w, y);
        blue.drop(w, h, x);
    }
    for (int r = 0; r < 6; r++) tiles += green.filled(r) + blue.filled(r);
    cout << score << "\n" << tiles << "\n";
}
