// Baekjoon 7562: a breadth-first search for each case, which ends at the target.
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

int main() {
    const int dr[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
    int t;
    if (scanf("%d", &t) != 1) return 1;
    vector<int> dist;
    vector<pair<int, int>> queue;
    while (t--) {
        int n, sr, sc, tr, tc;
        if (scanf("%d %d %d %d %d", &n, &sr, &sc, &tr, &tc) != 5) return 1;
        dist.assign(n * n, -1);
        queue.assign(1, {sr, sc});
        dist[sr * n + sc] = 0;
        for (size_t head = 0; head < queue.size(); head++) {
            auto [r, c] = queue[head];
            if (r == tr && c == tc) break;
            for (int k = 0; k < 8; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || dist[nr * n + nc] >= 0) continue;
                dist[nr * n + nc] = dist[r * n + c] + 1;
                queue.push_back({nr, nc});
            }
        }
        printf("%d\n", dist[tr * n + tc]);
    }
}
