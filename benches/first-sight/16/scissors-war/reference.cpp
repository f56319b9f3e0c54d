#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 0; t < T; t++) {
        int R, C, days;
        cin >> R >> C >> days;
        vector<string> life(R);
        for (auto& row : life) cin >> row;
        vector<string> after = life;
        while (days--) {
            for (int r = 0; r < R; r++)
                for (int c = 0; c < C; c++) {
                    char own = life[r][c], enemy = own == 'R' ? 'P' : own == 'S' ? 'R' : 'S';
                    bool beaten = (r > 0 && life[r - 1][c] == enemy) || (r + 1 < R && life[r + 1][c] == enemy) ||
                                  (c > 0 && life[r][c - 1] == enemy) || (c + 1 < C && life[r][c + 1] == enemy);
                    after[r][c] = beaten ? enemy : own;
                }
            swap(life, after);
        }
        if (t) cout << '\n';
        for (auto& row : life) cout << row << '\n';
    }
}
