// Baekjoon 16946: label the open regions, then add up the distinct ones beside each wall.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> map(n);
    for (auto& row : map) cin >> row;
    vector<int> room(n * m, -1), sizes;
    vector<pair<int, int>> queue;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (map[r][c] != '0' || room[r * m + c] >= 0) continue;
            int id = sizes.size();
            room[r * m + c] = id;
            queue.assign(1, {r, c});
            for (size_t head = 0; head < queue.size(); head++) {
                auto [y, x] = queue[head];
                for (int d = 0; d < 4; d++) {
                    int ny = y + DR[d], nx = x + DC[d];
                    if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
                    if (map[ny][nx] != '0' || room[ny * m + nx] >= 0) continue;
                    room[ny * m + nx] = id;
                    queue.push_back({ny, nx});
                }
            }
            sizes.push_back(queue.size());
        }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (map[r][c] != '1') continue;
            int seen[4], count = 0, total = 1;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                int id = room[nr * m + nc];
                if (id < 0 || find(seen, seen + count, id) != seen + count) continue;
                seen[count++] = id;
                total += sizes[id];
            }
            map[r][c] = '0' + total % 10;
        }
        cout << map[r] << '\n';
    }
}
