#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, M, T;
    cin >> N >> M >> T;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    auto inside = [&](int r, int c) { return r >= 0 && r < N && c >= 0 && c < M; };
    vector<int> delay(N * M, -1);
    queue<pair<int, int>> todo;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++)
            for (int d = 0; d < 4; d++)
                if (inside(r + DR[d], c + DC[d]) && g[r + DR[d]][c + DC[d]] == g[r][c]) {
                    delay[r * M + c] = 0;
                    todo.push({r, c});
                    break;
                }
    for (; !todo.empty(); todo.pop()) {
        auto [r, c] = todo.front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || delay[nr * M + nc] >= 0) continue;
            delay[nr * M + nc] = delay[r * M + c] + 1;
            todo.push({nr, nc});
        }
    }
    while (T--) {
        int r, c;
        long long turns;
        cin >> r >> c >> turns;
        int wait = delay[--r * M + --c];
        long long changes = wait < 0 ? 0 : max(0LL, turns - wait);
        cout << (g[r][c] - '0' + changes) % 2 << '\n';
    }
}
