#include <bits/stdc++.h>
using namespace std;

using Well = array<array<int, 7>, 5>;
size_t n;
vector<array<int, 3>> moves;

void settle(Well& w) {
    for (bool changed = true; changed;) {
        for (auto& column : w) fill(remove(column.begin(), column.end(), 0), column.end(), 0);
        Well old = w;
        changed = false;
        for (int x = 0; x < 5; x++)
            for (int y = 0; y < 7; y++) {
                int b = old[x][y];
                if (!b) continue;
                if (x > 0 && x < 4 && old[x - 1][y] == b && old[x + 1][y] == b)
                    w[x - 1][y] = w[x][y] = w[x + 1][y] = 0, changed = true;
                if (y > 0 && y < 6 && old[x][y - 1] == b && old[x][y + 1] == b)
                    w[x][y - 1] = w[x][y] = w[x][y + 1] = 0, changed = true;
            }
    }
}

bool solve(const Well& w) {
    if (moves.size() == n) return w == Well{};
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && w[x][y]; y++)
            for (int d : {1, -1}) {
                if (x + d < 0 || x + d > 4 || (d < 0 && w[x + d][y])) continue;
                Well after = w;
                swap(after[x][y], after[x + d][y]);
                settle(after);
                moves.push_back({x, y, d});
                if (solve(after)) return true;
                moves.pop_back();
            }
    return false;
}

int main() {
    Well w{};
    cin >> n;
    for (auto& column : w)
        for (int y = 0, b; cin >> b && b; y++) column[y] = b;
    if (!solve(w)) puts("-1");
    for (auto [x, y, d] : moves) printf("%d %d %d\n", x, y, d);
}
