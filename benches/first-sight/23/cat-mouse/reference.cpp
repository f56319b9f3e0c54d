#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

bool solve() {
    int R, C, range[2], mouse = 0, cat = 0, food = 0;
    cin >> R >> C >> range[1] >> range[0];
    int n = R * C;
    vector<string> g(R);
    for (auto& row : g) cin >> row;
    vector<vector<int>> jumps[2] = {vector<vector<int>>(n), vector<vector<int>>(n)};
    for (int p = 0; p < n; p++) {
        char ch = g[p / C][p % C];
        if (ch == '#') continue;
        if (ch == 'M') mouse = p;
        if (ch == 'C') cat = p;
        if (ch == 'F') food = p;
        for (int who = 0; who < 2; who++) {
            jumps[who][p].push_back(p);
            for (int d = 0; d < 4; d++)
                for (int k = 1; k <= range[who]; k++) {
                    int r = p / C + DR[d] * k, c = p % C + DC[d] * k;
                    if (r < 0 || r >= R || c < 0 || c >= C || g[r][c] == '#') break;
                    jumps[who][p].push_back(r * C + c);
                }
        }
    }
    // Works back from the mouse on the food. The queue holds lost positions with the cat to move.
    vector<char> won(n * n);
    vector<int> closed(n * n);
    vector<pair<int, int>> q;
    for (int c = 0; c < n; c++)
        if (c != food && !jumps[1][c].empty()) q.push_back({food, c});
    for (size_t i = 0; i < q.size(); i++) {
        auto [to, c] = q[i];
        for (int m : jumps[0][to]) {
            if (m == c || m == food || won[m * n + c]) continue;
            won[m * n + c] = true;
            for (int from : jumps[1][c])
                if (++closed[m * n + from] == int(jumps[1][from].size())) q.push_back({m, from});
        }
    }
    return won[mouse * n + cat];
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) puts(solve() ? "true" : "false");
}
