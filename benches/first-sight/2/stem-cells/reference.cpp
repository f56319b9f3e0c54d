#include <bits/stdc++.h>
using namespace std;

struct Cell {
    int r, c, life, born;
};
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n, m, k;
        cin >> n >> m >> k;
        int pad = k / 2 + 2;
        vector<vector<char>> taken(n + 2 * pad, vector<char>(m + 2 * pad));
        vector<Cell> alive;
        for (int r = pad; r < pad + n; r++)
            for (int c = pad; c < pad + m; c++) {
                int life;
                cin >> life;
                if (life) taken[r][c] = 1, alive.push_back({r, c, life, 0});
            }
        for (int hour = 1; hour <= k; hour++) {
            vector<Cell> spreading, after;
            for (auto& x : alive) {
                if (x.born + x.life + 1 == hour) spreading.push_back(x);
                if (x.born + 2 * x.life > hour) after.push_back(x);
            }
            sort(spreading.begin(), spreading.end(), [](auto& a, auto& b) { return a.life > b.life; });
            for (auto& x : spreading)
                for (int d = 0; d < 4; d++) {
                    int r = x.r + DR[d], c = x.c + DC[d];
                    if (!taken[r][c]) taken[r][c] = 1, after.push_back({r, c, x.life, hour});
                }
            alive.swap(after);
        }
        cout << "#" << t << " " << alive.size() << "\n";
    }
}
