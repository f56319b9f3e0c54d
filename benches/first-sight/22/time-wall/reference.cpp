#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 0, 1, -1}, DC[] = {1, -1, 0, 0};
const int RIGHT_OF[] = {3, 2, 0, 1}, LEFT_OF[] = {2, 3, 1, 0}, TOP = 4, FLOOR = 5;

int solve() {
    int N, M, F;
    cin >> N >> M >> F;
    auto id = [&](int f, int r, int c) { return f * M * M + r * (f == FLOOR ? N : M) + c; };
    vector<int> g(5 * M * M + N * N), lost(g.size(), INT_MAX), dist(g.size(), -1);
    vector<array<int, 3>> queue;
    int br = -1, bc = -1;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            cin >> g[id(FLOOR, r, c)];
            if (g[id(FLOOR, r, c)] == 3 && br < 0) br = r, bc = c;
        }
    for (int f = 0; f < 5; f++)
        for (int r = 0; r < M; r++)
            for (int c = 0; c < M; c++) {
                cin >> g[id(f, r, c)];
                if (g[id(f, r, c)] == 2) queue.push_back({f, r, c}), dist[id(f, r, c)] = 0;
            }
    while (F--) {
        int r, c, d, v;
        cin >> r >> c >> d >> v;
        for (int t = 0; r >= 0 && r < N && c >= 0 && c < N && !g[id(FLOOR, r, c)]; t += v, r += DR[d], c += DC[d])
            lost[id(FLOOR, r, c)] = min(lost[id(FLOOR, r, c)], t);
    }
    for (size_t i = 0; i < queue.size(); i++) {
        auto [f, r, c] = queue[i];
        int time = dist[id(f, r, c)];
        if (g[id(f, r, c)] == 4) return time;
        for (int d = 0; d < 4; d++) {
            int nf = f, nr = r + DR[d], nc = c + DC[d], side = f == FLOOR ? N : M;
            if (nr < 0 || nr >= side || nc < 0 || nc >= side) {
                if (f == FLOOR) continue;
                if (f == TOP) nf = d, nr = 0, nc = d == 0 ? M - 1 - r : d == 1 ? r : d == 2 ? c : M - 1 - c;
                else if (d == 0) nf = RIGHT_OF[f], nc = 0;
                else if (d == 1) nf = LEFT_OF[f], nc = M - 1;
                else {
                    nf = TOP;
                    nr = f == 0 ? M - 1 - c : f == 1 ? c : f == 2 ? M - 1 : 0;
                    nc = f == 0 ? M - 1 : f == 1 ? 0 : f == 2 ? c : M - 1 - c;
                    if (d == 2) nf = FLOOR, nr += br + DR[f], nc += bc + DC[f];
                }
            }
            int n = id(nf, nr, nc);
            if (dist[n] >= 0 || g[n] == 1 || g[n] == 3 || lost[n] <= time + 1) continue;
            dist[n] = time + 1;
            queue.push_back({nf, nr, nc});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) printf("%d\n", solve());
}
