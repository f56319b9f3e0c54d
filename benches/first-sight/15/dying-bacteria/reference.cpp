// Bacteria: steps the automaton, which never leaves the rectangle around its first cells.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n, R = 0, C = 0;
        cin >> n;
        vector<array<int, 4>> patches(n);
        for (auto &[x1, y1, x2, y2] : patches) {
            cin >> x1 >> y1 >> x2 >> y2;
            R = max(R, y2), C = max(C, x2);
        }
        vector<vector<char>> alive(R + 1, vector<char>(C + 1)), after = alive;
        for (auto [x1, y1, x2, y2] : patches)
            for (int r = y1; r <= y2; r++)
                for (int c = x1; c <= x2; c++) alive[r][c] = 1;
        int seconds = 0;
        for (bool any = n > 0; any; seconds++) {
            any = false;
            for (int r = 1; r <= R; r++)
                for (int c = 1; c <= C; c++) {
                    bool lives = alive[r][c] + alive[r - 1][c] + alive[r][c - 1] >= 2;
                    after[r][c] = lives;
                    any |= lives;
                }
            swap(alive, after);
        }
        cout << "Case #" << t << ": " << seconds << '\n';
    }
}
