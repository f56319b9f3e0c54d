#include <bits/stdc++.h>
using namespace std;

int main() {
    int saving;
    cin >> saving;
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<vector<int>> t(R, vector<int>(C, -1));
    vector<pair<int, int>> q;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (g[r][c] == 'S') t[r][c] = 0, q.push_back({r, c});
    for (size_t i = 0; i < q.size(); i++)
        for (int d = 0; d < 4; d++) {
            auto [r, c] = q[i];
            int y = r + dr[d], x = c + dc[d];
            if (g[y][x] != '#' && t[y][x] < 0) t[y][x] = t[r][c] + 1, q.push_back({y, x});
        }
    for (int length : {2, 20}) {
        long long cheats = 0;
        for (auto [r, c] : q)
            for (int y = max(0, r - length); y <= min(R - 1, r + length); y++)
                for (int x = max(0, c - length); x <= min(C - 1, c + length); x++) {
                    int m = abs(y - r) + abs(x - c);
                    cheats += m <= length && t[y][x] >= 0 && t[y][x] - t[r][c] - m >= saving;
                }
        printf("%lld\n", cheats);
    }
}
