#include <bits/stdc++.h>
using namespace std;

int main() {
    int N, dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    cin >> N;
    vector<string> g(N);
    for (auto &row : g) cin >> row;
    auto locate = [&](char mark) {
        vector<int> at;
        for (int i = 0; i < N * N; i++)
            if (g[i / N][i % N] == mark) at.push_back(i);
        return at[1] * 2 + (at[2] - at[1] > 1);
    };
    auto clear = [&](int r, int c, int h, int w) {
        if (r < h || c < w || r + h >= N || c + w >= N) return false;
        for (int y = r - h; y <= r + h; y++)
            for (int x = c - w; x <= c + w; x++)
                if (g[y][x] == '1') return false;
        return true;
    };
    int start = locate('B'), end = locate('E');
    vector<int> dist(N * N * 2, -1);
    queue<int> q;
    dist[start] = 0;
    for (q.push(start); !q.empty() && dist[end] < 0; q.pop()) {
        int u = q.front(), upright = u & 1, r = u / 2 / N, c = u / 2 % N;
        auto visit = [&](int v) {
            if (dist[v] < 0) dist[v] = dist[u] + 1, q.push(v);
        };
        for (int d = 0; d < 4; d++)
            if (clear(r + dr[d], c + dc[d], upright, !upright)) visit(u + 2 * (dr[d] * N + dc[d]));
        if (clear(r, c, 1, 1)) visit(u ^ 1);
    }
    printf("%d\n", max(dist[end], 0));
}
