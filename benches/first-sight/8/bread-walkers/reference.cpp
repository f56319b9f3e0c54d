#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
const int DR[4] = {-1, 0, 0, 1}, DC[4] = {0, -1, 1, 0};
int n, m;
vector<vector<int>> camp, closed, dist;

// Distances from `from` over open cells, ending early once a step could reach `until`.
void bfs(Cell from, Cell until) {
    for (auto& row : dist) fill(row.begin(), row.end(), -1);
    queue<Cell> q;
    q.push(from);
    dist[from.first][from.second] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (Cell(y, x) == until) {
                dist[y][x] = dist[r][c] + 1;
                return;
            }
            if (closed[y][x] || dist[y][x] >= 0) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x});
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    camp.assign(n + 2, vector<int>(n + 2, 0));
    dist = camp;
    closed.assign(n + 2, vector<int>(n + 2, 1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &camp[r][c]), closed[r][c] = 0;
    vector<Cell> shop(m), at;
    for (auto& s : shop) scanf("%d %d", &s.first, &s.second);
    int minute = 0, arrived = 0;
    while (arrived < m) {
        minute++;
        vector<Cell> closing;
        for (size_t i = 0; i < at.size(); i++) {
            if (at[i] == shop[i]) continue;
            bfs(shop[i], at[i]);
            auto [r, c] = at[i];
            for (int d = 0; d < 4; d++)
                if (dist[r + DR[d]][c + DC[d]] == dist[r][c] - 1) {
                    at[i] = {r + DR[d], c + DC[d]};
                    break;
                }
            if (at[i] == shop[i]) closing.push_back(at[i]);
        }
        for (auto [r, c] : closing) closed[r][c] = 1, arrived++;
        if (minute > m) continue;
        bfs(shop[minute - 1], {-1, -1});
        int best = n * n;
        Cell start;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (camp[r][c] && dist[r][c] >= 0 && dist[r][c] < best) best = dist[r][c], start = {r, c};
        closed[start.first][start.second] = 1;
        at.push_back(start);
    }
    printf("%d\n", minute);
}
