#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int N, M;
    cin >> N >> M;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    vector<int> best(N * M * 2, INT_MAX);
    deque<array<int, 4>> q;
    auto visit = [&](int r, int c, int up, int flips, bool free) {
        if (r < 0 || r >= N || c < 0 || c >= M || g[r][c] == '#') return;
        int& known = best[(r * M + c) * 2 + up];
        if (flips >= known) return;
        known = flips;
        free ? q.push_front({r, c, up, flips}) : q.push_back({r, c, up, flips});
    };
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++)
            if (g[r][c] == 'C') visit(r, c, 0, 0, true);
    while (!q.empty()) {
        auto [r, c, up, flips] = q.front();
        q.pop_front();
        if (flips > best[(r * M + c) * 2 + up]) continue;
        if (g[r][c] == 'D') return printf("%d\n", flips), 0;
        int below = up ? r - 1 : r + 1;
        if (below < 0 || below >= N) continue;
        if (g[below][c] != '#') {
            visit(below, c, up, flips, true);
            continue;
        }
        visit(r, c - 1, up, flips, true);
        visit(r, c + 1, up, flips, true);
        visit(r, c, !up, flips + 1, false);
    }
    puts("-1");
}
