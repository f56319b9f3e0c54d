#include <bits/stdc++.h>
using namespace std;

const int D[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
static int plate[5][4][5][5], maze[5][5][5];

static int escape() {
    if (!maze[0][0][0] || !maze[4][4][4]) return INT_MAX;
    int dist[5][5][5];
    memset(dist, -1, sizeof dist);
    queue<array<int, 3>> todo;
    todo.push({0, 0, 0});
    dist[0][0][0] = 0;
    while (!todo.empty()) {
        auto [h, r, c] = todo.front();
        todo.pop();
        if (h + r + c == 12) return dist[h][r][c];
        for (auto& d : D) {
            int z = h + d[0], y = r + d[1], x = c + d[2];
            if (min({z, y, x}) < 0 || max({z, y, x}) > 4 || !maze[z][y][x] || dist[z][y][x] >= 0) continue;
            dist[z][y][x] = dist[h][r][c] + 1;
            todo.push({z, y, x});
        }
    }
    return INT_MAX;
}

int main() {
    int cases;
    for (cin >> cases; cases--;) {
        for (auto& p : plate) {
            for (int i = 0; i < 25; i++) cin >> p[0][i / 5][i % 5];
            for (int t = 1; t < 4; t++)
                for (int i = 0; i < 25; i++) p[t][i % 5][4 - i / 5] = p[t - 1][i / 5][i % 5];
        }
        int order[5] = {0, 1, 2, 3, 4}, best = INT_MAX;
        do {
            for (int turns = 0; turns < 1024; turns++) {
                for (int h = 0; h < 5; h++) memcpy(maze[h], plate[order[h]][turns >> 2 * h & 3], sizeof maze[h]);
                best = min(best, escape());
            }
        } while (next_permutation(order, order + 5));
        cout << (best == INT_MAX ? -1 : best) << "\n";
    }
}
