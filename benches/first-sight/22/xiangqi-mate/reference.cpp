#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
struct Red { char kind; int r, c; };
bool taken[11][10];

// The pieces strictly between two cells, or -1 if they share no row or column.
int screens(int r, int c, int tr, int tc) {
    if (r != tr && c != tc) return -1;
    int dr = (tr > r) - (tr < r), dc = (tc > c) - (tc < c), n = 0;
    for (r += dr, c += dc; r != tr || c != tc; r += dr, c += dc) n += taken[r][c];
    return n;
}

bool attacks(const Red& p, int r, int c) {
    int dr = r - p.r, dc = c - p.c;
    if (!dr && !dc) return false;
    if (p.kind == 'H') return abs(dr * dc) == 2 && !taken[p.r + dr / 2][p.c + dc / 2];
    return screens(p.r, p.c, r, c) == (p.kind == 'C');
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<Red> reds;
    for (int n, br, bc; cin >> n >> br >> bc && n;) {
        memset(taken, 0, sizeof taken);
        reds.resize(n);
        for (auto& p : reds) cin >> p.kind >> p.r >> p.c, taken[p.r][p.c] = true;
        bool mate = true;
        for (auto& p : reds)
            if (p.kind == 'G' && attacks(p, br, bc)) mate = false;
        for (int d = 0; d < 4 && mate; d++) {
            int r = br + DR[d], c = bc + DC[d];
            if (r < 1 || r > 3 || c < 4 || c > 6) continue;
            mate = any_of(reds.begin(), reds.end(), [&](const Red& p) { return attacks(p, r, c); });
        }
        cout << (mate ? "YES\n" : "NO\n");
    }
}
