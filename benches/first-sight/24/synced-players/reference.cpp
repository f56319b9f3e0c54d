#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int solve() {
    int N;
    cin >> N;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    int cells = N * N;
    vector<int> players;
    vector<array<int, 4>> step(cells);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            if (g[r][c] == 'P') players.push_back(r * N + c);
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                bool blocked = nr < 0 || nr >= N || nc < 0 || nc >= N || g[nr][nc] == '#';
                step[r * N + c][d] = blocked ? r * N + c : nr * N + nc;
            }
        }
    vector<int> dist(cells * cells, -1);
    queue<pair<int, int>> q;
    q.push({players[0], players[1]});
    dist[players[0] * cells + players[1]] = 0;
    while (!q.empty()) {
        auto [a, b] = q.front();
        q.pop();
        int now = dist[a * cells + b];
        if (a == b) return now;
        for (int d = 0; d < 4; d++) {
            int na = step[a][d], nb = step[b][d];
            if (dist[na * cells + nb] < 0) dist[na * cells + nb] = now + 1, q.push({na, nb});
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
