#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int n, m, row, col;
    cin >> n >> m;
    vector<string> area(n), view(n, string(m, '#'));
    for (auto& line : area) cin >> line;
    string journey;
    cin >> row >> col >> journey;
    row--, col--;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    vector<pair<int, int>> queue;
    for (char deed : journey) {
        if (deed != 'W') {
            row += (deed == 'D') - (deed == 'U');
            col += (deed == 'R') - (deed == 'L');
        } else if (view[row][col] == '#') {
            view[row][col] = '.';
            queue.assign(1, {row, col});
            for (size_t i = 0; i < queue.size(); i++) {
                auto [r, c] = queue[i];
                for (int d = 0; d < 4; d++) {
                    int y = r + DR[d], x = c + DC[d];
                    if (!inside(y, x) || view[y][x] == '.' || area[y][x] != area[r][c]) continue;
                    view[y][x] = '.';
                    queue.push_back({y, x});
                }
            }
        }
    }
    view[row][col] = '.';
    for (int d = 0; d < 4; d++)
        if (inside(row + DR[d], col + DC[d])) view[row + DR[d]][col + DC[d]] = '.';
    for (auto& line : view) puts(line.c_str());
}
