#include <bits/stdc++.h>
using namespace std;

struct Piece {
    int top = INT_MAX, left = INT_MAX, bottom = -1, right = -1;
};

int solve() {
    int N;
    cin >> N;
    vector<vector<int>> g(N, vector<int>(N));
    vector<Piece> pieces;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            cin >> g[r][c];
            if (!g[r][c]) continue;
            if (g[r][c] >= (int)pieces.size()) pieces.resize(g[r][c] + 1);
            Piece& p = pieces[g[r][c]];
            p = {min(p.top, r), min(p.left, c), max(p.bottom, r), max(p.right, c)};
        }
    auto fillable = [&](int k) {
        const Piece& p = pieces[k];
        for (int r = p.top; r <= p.bottom; r++)
            for (int c = p.left; c <= p.right; c++)
                if (g[r][c] != k)
                    for (int above = r; above >= 0; above--)
                        if (g[above][c]) return false;
        return true;
    };
    int vanished = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int k = 1; k < (int)pieces.size(); k++) {
            Piece& p = pieces[k];
            if (p.bottom < 0 || !fillable(k)) continue;
            for (int r = p.top; r <= p.bottom; r++)
                for (int c = p.left; c <= p.right; c++) g[r][c] = 0;
            p = Piece();
            vanished++, changed = true;
        }
    }
    return vanished;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) printf("%d\n", solve());
}
