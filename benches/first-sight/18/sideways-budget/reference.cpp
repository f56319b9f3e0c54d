#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int N, M, sr, sc, X, Y;
    cin >> N >> M >> sr >> sc >> X >> Y;
    sr--, sc--;
    vector<string> g(N);
    for (auto &row : g) cin >> row;
    vector<int> lefts(N * M, INT_MAX);
    deque<pair<int, int>> todo{{sr, sc}};
    lefts[sr * M + sc] = 0;
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop_front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= M || g[nr][nc] == '*') continue;
            int cost = DC[d] < 0, then = lefts[r * M + c] + cost;
            if (then >= lefts[nr * M + nc]) continue;
            lefts[nr * M + nc] = then;
            if (cost) todo.push_back({nr, nc});
            else todo.push_front({nr, nc});
        }
    }
    int reached = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) reached += lefts[r * M + c] <= X && lefts[r * M + c] + c - sc <= Y;
    printf("%d\n", reached);
}
