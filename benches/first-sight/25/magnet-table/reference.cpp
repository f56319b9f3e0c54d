#include <bits/stdc++.h>
using namespace std;

struct Magnet {
    int r, c, step;
};

int deadlocks() {
    int n;
    cin >> n;
    vector<vector<int>> g(n, vector<int>(n));
    for (auto &row : g)
        for (int &x : row) cin >> x;
    vector<Magnet> magnets;
    for (int colour : {1, 2})
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (g[r][c] == colour) magnets.push_back({r, c, colour == 1 ? 1 : -1});
    for (bool changed = true; changed;) {
        changed = false;
        size_t kept = 0;
        for (Magnet m : magnets) {
            int nr = m.r + m.step;
            if (nr < 0 || nr >= n) {
                g[m.r][m.c] = 0, changed = true;
                continue;
            }
            if (!g[nr][m.c]) swap(g[nr][m.c], g[m.r][m.c]), m.r = nr, changed = true;
            magnets[kept++] = m;
        }
        magnets.resize(kept);
    }
    int total = 0;
    for (Magnet m : magnets) total += m.step == 1 && g[m.r + 1][m.c] == 2;
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) printf("#%d %d\n", t, deadlocks());
}
