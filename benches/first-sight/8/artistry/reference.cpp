#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
int n;
vector<vector<int>> colour;

long long score() {
    vector<vector<int>> group(n, vector<int>(n, -1));
    vector<long long> sizes;
    queue<pair<int, int>> q;
    for (int r0 = 0; r0 < n; r0++)
        for (int c0 = 0; c0 < n; c0++) {
            if (group[r0][c0] >= 0) continue;
            int id = sizes.size(), count = 0;
            group[r0][c0] = id;
            q.push({r0, c0});
            while (!q.empty()) {
                auto [r, c] = q.front();
                q.pop();
                count++;
                for (int d = 0; d < 4; d++) {
                    int y = r + DR[d], x = c + DC[d];
                    if (y < 0 || y >= n || x < 0 || x >= n) continue;
                    if (group[y][x] >= 0 || colour[y][x] != colour[r][c]) continue;
                    group[y][x] = id;
                    q.push({y, x});
                }
            }
            sizes.push_back(count);
        }
    long long total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int d = 0; d < 2; d++) {
                int y = r + DR[d], x = c + DC[d];
                if (y < n && x < n && group[y][x] != group[r][c])
                    total += (sizes[group[r][c]] + sizes[group[y][x]]) * colour[r][c] * colour[y][x];
            }
    return total;
}

void turn() {
    int half = n / 2;
    auto old = colour;
    for (int i = 0; i < n; i++) {
        colour[half][i] = old[i][half];
        colour[n - 1 - i][half] = old[half][i];
    }
    for (int top : {0, half + 1})
        for (int left : {0, half + 1})
            for (int r = 0; r < half; r++)
                for (int c = 0; c < half; c++) colour[top + c][left + half - 1 - r] = old[top + r][left + c];
}

int main() {
    scanf("%d", &n);
    colour.assign(n, vector<int>(n));
    for (auto& row : colour)
        for (int& value : row) scanf("%d", &value);
    long long total = score();
    for (int i = 0; i < 3; i++) {
        turn();
        total += score();
    }
    printf("%lld\n", total);
}
