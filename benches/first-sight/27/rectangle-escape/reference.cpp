#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int solve() {
    int n, m, h, w, sr, sc, fr, fc;
    cin >> n >> m;
    vector<vector<int>> upto(n + 1, vector<int>(m + 1)), dist(n + 1, vector<int>(m + 1, -1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            int wall;
            cin >> wall;
            upto[r][c] = wall + upto[r - 1][c] + upto[r][c - 1] - upto[r - 1][c - 1];
        }
    cin >> h >> w >> sr >> sc >> fr >> fc;
    queue<pair<int, int>> todo;
    todo.push({sr, sc});
    dist[sr][sc] = 0;
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        if (r == fr && c == fc) return dist[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d], er = nr + h - 1, ec = nc + w - 1;
            if (nr < 1 || nc < 1 || er > n || ec > m || dist[nr][nc] >= 0) continue;
            if (upto[er][ec] - upto[nr - 1][ec] - upto[er][nc - 1] + upto[nr - 1][nc - 1]) continue;
            dist[nr][nc] = dist[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) printf("%d\n", solve());
}
