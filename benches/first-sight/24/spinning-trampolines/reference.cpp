#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string row; cin >> row;) g.push_back(row);
    int R = g.size(), C = g[0].size();
    vector<int> jumps(R * C, -1);
    queue<pair<int, int>> todo;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (g[r][c] == 'S') jumps[r * C + c] = 0, todo.push({r, c});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        if (g[r][c] == 'E') return printf("%d\n", jumps[r * C + c]), 0;
        const int DR[] = {0, 0, 0, (r + c) % 2 ? 1 : -1}, DC[] = {0, -1, 1, 0};
        for (int d = 0; d < 4; d++) {
            int ar = r + DR[d], ac = c + DC[d];
            if (ar < 0 || ar >= R || ac < ar || ac >= C - ar) continue;
            int along = ac - ar;
            int nr = R - 1 - ar - (along + 1) / 2, nc = nr + 2 * ar + along % 2;
            if (g[nr][nc] == '#' || jumps[nr * C + nc] >= 0) continue;
            jumps[nr * C + nc] = jumps[r * C + c] + 1;
            todo.push({nr, nc});
        }
    }
    puts("-1");
}
