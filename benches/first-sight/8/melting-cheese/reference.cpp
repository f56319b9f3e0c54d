#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m, left = 0;
    scanf("%d %d", &n, &m);
    vector<vector<int>> cheese(n, vector<int>(m));
    for (auto &row : cheese)
        for (int &x : row) {
            scanf("%d", &x);
            left += x;
        }
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int hours = 0;
    for (; left; hours++) {
        vector<vector<char>> air(n, vector<char>(m));
        queue<pair<int, int>> q;
        q.push({0, 0});
        air[0][0] = 1;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || air[nr][nc] || cheese[nr][nc]) continue;
                air[nr][nc] = 1;
                q.push({nr, nc});
            }
        }
        for (int r = 1; r < n - 1; r++)
            for (int c = 1; c < m - 1; c++)
                if (cheese[r][c] && air[r - 1][c] + air[r + 1][c] + air[r][c - 1] + air[r][c + 1] >= 2) {
                    cheese[r][c] = 0;
                    left--;
                }
    }
    printf("%d\n", hours);
}
