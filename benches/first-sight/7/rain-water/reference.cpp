#include <cstdio>
#include <queue>
#include <vector>
static int h[200][200];
static bool seen[200][200];
struct Wall {
    int level, r, c;
    bool operator<(const Wall& o) const { return level > o.level; }
};
int main() {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int T;
    if (scanf("%d", &T) != 1) return 1;
    while (T--) {
        int n, m;
        if (scanf("%d %d", &n, &m) != 2) return 1;
        std::priority_queue<Wall> q;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (scanf("%d", &h[r][c]) != 1) return 1;
                seen[r][c] = r == 0 || c == 0 || r == n - 1 || c == m - 1;
                if (seen[r][c]) q.push({h[r][c], r, c});
            }
        long long water = 0;
        while (!q.empty()) {
            Wall w = q.top();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int r = w.r + dr[d], c = w.c + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c]) continue;
                seen[r][c] = true;
                int level = h[r][c] > w.level ? h[r][c] : w.level;
                water += level - h[r][c];
                q.push({level, r, c});
            }
        }
        printf("%lld\n", water);
    }
}
