#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, w;
    cin >> h >> w;
    vector<string> snow(h);
    for (auto& row : snow) cin >> row;
    vector<vector<int>> depth(h, vector<int>(w));
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    deque<pair<int, int>> open{{0, 0}};
    int most = depth[0][0] = 1;
    while (!open.empty()) {
        auto [r, c] = open.front();
        open.pop_front();
        most = max(most, depth[r][c]);
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || y >= h || x < 0 || x >= w || snow[y][x] == '.' || depth[y][x]) continue;
            if (snow[y][x] == snow[r][c]) depth[y][x] = depth[r][c], open.push_front({y, x});
            else depth[y][x] = depth[r][c] + 1, open.push_back({y, x});
        }
    }
    printf("%d\n", most);
}
