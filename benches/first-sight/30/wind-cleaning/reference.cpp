#include <bits/stdc++.h>
using namespace std;

using Rows = array<unsigned short, 12>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int h, w, tr = 0, tc = 0, answer = -1;
        cin >> h >> w;
        Rows start{};
        for (int r = 0; r < h; r++) {
            string row;
            cin >> row;
            for (int c = 0; c < w; c++) {
                if (row[c] == '#') start[r] |= 1 << c;
                if (row[c] == 'T') tr = r, tc = c;
            }
        }
        set<Rows> seen{start};
        queue<pair<Rows, int>> todo;
        todo.emplace(start, 0);
        while (!todo.empty()) {
            auto [now, gusts] = todo.front();
            todo.pop();
            if (now == Rows{}) {
                answer = gusts;
                break;
            }
            Rows next[4] = {};
            for (int r = 0; r < h; r++) {
                if (r > 0) next[0][r] = now[r - 1];
                if (r + 1 < h) next[1][r] = now[r + 1];
                next[2][r] = now[r] >> 1;
                next[3][r] = now[r] << 1 & ((1 << w) - 1);
            }
            for (auto& rows : next)
                if (!(rows[tr] >> tc & 1) && seen.insert(rows).second) todo.emplace(rows, gusts + 1);
        }
        printf("%d\n", answer);
    }
}
