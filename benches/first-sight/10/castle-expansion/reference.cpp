// Baekjoon 16920: a breadth-first frontier for each player, advanced by that player's stride on each turn.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, players;
    cin >> n >> m >> players;
    vector<int> stride(players), castles(players);
    for (int& s : stride) cin >> s;
    vector<string> map(n);
    vector<vector<pair<int, int>>> frontier(players);
    for (int r = 0; r < n; r++) {
        cin >> map[r];
        for (int c = 0; c < m; c++)
            if (map[r][c] >= '1' && map[r][c] <= '9') {
                frontier[map[r][c] - '1'].push_back({r, c});
                castles[map[r][c] - '1']++;
            }
    }
    vector<pair<int, int>> next;
    for (bool grew = true; grew;) {
        grew = false;
        for (int p = 0; p < players; p++)
            for (int step = 0; step < stride[p] && !frontier[p].empty(); step++) {
                next.clear();
                for (auto [r, c] : frontier[p])
                    for (int d = 0; d < 4; d++) {
                        int nr = r + DR[d], nc = c + DC[d];
                        if (nr < 0 || nr >= n || nc < 0 || nc >= m || map[nr][nc] != '.') continue;
                        map[nr][nc] = '1' + p;
                        next.push_back({nr, nc});
                    }
                castles[p] += next.size();
                grew |= !next.empty();
                frontier[p].swap(next);
            }
    }
    for (int p = 0; p < players; p++) cout << castles[p] << (p + 1 < players ? ' ' : '\n');
}
