#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int solve() {
    int N, M, start = 0, objects = 0, treasures = 0;
    cin >> N >> M;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    vector<int> below(N * M);
    string kind;
    for (int r = 0; r < N; r++)
        for (int c = 0, rays = 0; c < M; c++) {
            if (g[r][c] == 'S') start = r * M + c, g[r][c] = '.';
            if (g[r][c] != '.' && g[r][c] != '#') rays |= 1 << objects++, kind += g[r][c], treasures += g[r][c] != 'B';
            below[r * M + c] = rays;
        }
    vector<int> value(treasures), dist(N * M << objects, -1), queue{start << objects};
    for (int& v : value) cin >> v;
    dist[queue[0]] = 0;
    for (size_t i = 0; i < queue.size(); i++) {
        int state = queue[i], p = state >> objects, bits = state & ((1 << objects) - 1);
        for (int d = 0; d < 4; d++) {
            int r = p / M + DR[d], c = p % M + DC[d], n = r * M + c;
            if (r < 0 || r >= N || c < 0 || c >= M || g[r][c] != '.') continue;
            int next = n << objects | (d < 2 ? bits ^ below[min(p, n)] : bits);
            if (dist[next] < 0) dist[next] = dist[state] + 1, queue.push_back(next);
        }
    }
    int best = 0;
    for (int bits = 0; bits < 1 << objects; bits++) {
        if (dist[start << objects | bits] < 0) continue;
        int profit = -dist[start << objects | bits];
        for (int i = 0; i < objects; i++)
            if (bits >> i & 1) profit += kind[i] == 'B' ? -1000000 : value[kind[i] - '1'];
        best = max(best, profit);
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) printf("%d\n", solve());
}
