#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> maze;
    for (string row; cin >> row;) maze.push_back(row);
    int h = maze.size(), w = maze[0].size();
    const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
    auto level = [&](int r, int c) { return isdigit(maze[r][c]) ? maze[r][c] - '0' : 0; };
    vector<int> best(h * w, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> open;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            if (maze[r][c] == 'S') best[r * w + c] = 0, open.push({0, r * w + c});
    while (!open.empty()) {
        auto [t, i] = open.top();
        open.pop();
        if (t > best[i]) continue;
        int r = i / w, c = i % w;
        if (maze[r][c] == 'E') return printf("%d\n", t), 0;
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || y >= h || x < 0 || x >= w || maze[y][x] == '#') continue;
            int gap = abs(level(r, c) - level(y, x)), then = t + min(gap, 10 - gap) + 1;
            if (then < best[y * w + x]) best[y * w + x] = then, open.push({then, y * w + x});
        }
    }
    puts("-1");
}
