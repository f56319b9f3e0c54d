#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int w, h;
    cin >> w >> h;
    vector<vector<char>> site(h + 2, vector<char>(w + 2, '0'));
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) cin >> site[r][c];
    const int DR[] = {0, 0, -1, 1, -1, 1}, DC[2][6] = {{-1, 1, 0, 0, -1, -1}, {-1, 1, 0, 0, 1, 1}};
    queue<pair<int, int>> open;
    open.push({0, 0});
    site[0][0] = 'x';
    int walls = 0;
    while (!open.empty()) {
        auto [r, c] = open.front();
        open.pop();
        for (int d = 0; d < 6; d++) {
            int y = r + DR[d], x = c + DC[r % 2][d];
            if (y < 0 || y > h + 1 || x < 0 || x > w + 1) continue;
            if (site[y][x] == '1') walls++;
            else if (site[y][x] == '0') site[y][x] = 'x', open.push({y, x});
        }
    }
    printf("%d\n", walls);
}
