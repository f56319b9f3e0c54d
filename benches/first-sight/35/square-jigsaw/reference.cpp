#include <bits/stdc++.h>
using namespace std;

struct Piece {
    int h, w;
    vector<pair<int, int>> cells;
};
vector<Piece> pieces;
int owner[4][4];

bool solve(size_t i) {
    if (i == pieces.size()) {
        for (auto &row : owner)
            for (int v : row)
                if (!v) return false;
        return true;
    }
    const Piece &p = pieces[i];
    for (int r = 0; r + p.h <= 4; r++)
        for (int c = 0; c + p.w <= 4; c++) {
            if (any_of(p.cells.begin(), p.cells.end(), [&](auto d) { return owner[r + d.first][c + d.second]; }))
                continue;
            for (auto [y, x] : p.cells) owner[r + y][c + x] = i + 1;
            if (solve(i + 1)) return true;
            for (auto [y, x] : p.cells) owner[r + y][c + x] = 0;
        }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    for (int n, done = 0; cin >> n && n; done++) {
        pieces.assign(n, {});
        for (auto &p : pieces) {
            cin >> p.h >> p.w;
            for (int r = 0; r < p.h; r++) {
                string row;
                cin >> row;
                for (int c = 0; c < p.w; c++)
                    if (row[c] == '1') p.cells.push_back({r, c});
            }
        }
        memset(owner, 0, sizeof owner);
        if (done) cout << '\n';
        if (!solve(0)) {
            cout << "No solution possible\n";
            continue;
        }
        for (auto &row : owner) {
            for (int v : row) cout << v;
            cout << '\n';
        }
    }
}
