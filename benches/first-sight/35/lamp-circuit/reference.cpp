#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> tiles(n);
    for (auto &row : tiles) cin >> row;
    vector<vector<int>> turns(n + 1, vector<int>(m + 1, INT_MAX));
    deque<array<int, 3>> open{{0, 0, 0}};
    turns[0][0] = 0;
    while (!open.empty()) {
        auto [t, r, c] = open.front();
        open.pop_front();
        if (t > turns[r][c]) continue;
        if (r == n && c == m) return printf("%d\n", t), 0;
        for (int dr : {-1, 1})
            for (int dc : {-1, 1}) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y > n || x < 0 || x > m) continue;
                int cost = tiles[min(r, y)][min(c, x)] != (dr == dc ? '\\' : '/');
                if (t + cost >= turns[y][x]) continue;
                turns[y][x] = t + cost;
                if (cost) open.push_back({t + 1, y, x});
                else open.push_front({t, y, x});
            }
    }
    puts("NO SOLUTION");
}
