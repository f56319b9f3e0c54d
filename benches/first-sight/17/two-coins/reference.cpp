#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int N, M;
vector<string> g;

// The cell after a press, or -1 if the coin drops off.
int pushed(int at, int d) {
    int r = at / M + DR[d], c = at % M + DC[d];
    if (r < 0 || r >= N || c < 0 || c >= M) return -1;
    return g[r][c] == '#' ? at : r * M + c;
}

int solve() {
    vector<int> coins;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++)
            if (g[r][c] == 'o') coins.push_back(r * M + c);
    vector<bool> seen(N * M * N * M);
    queue<array<int, 3>> todo;
    todo.push({coins[0], coins[1], 0});
    seen[coins[0] * N * M + coins[1]] = true;
    while (!todo.empty()) {
        auto [a, b, presses] = todo.front();
        todo.pop();
        if (presses == 10) break;
        for (int d = 0; d < 4; d++) {
            int na = pushed(a, d), nb = pushed(b, d);
            if ((na < 0) != (nb < 0)) return presses + 1;
            if (na < 0 || seen[na * N * M + nb]) continue;
            seen[na * N * M + nb] = true;
            todo.push({na, nb, presses + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        cin >> N >> M;
        g.resize(N);
        for (auto& row : g) cin >> row;
        cout << solve() << '\n';
    }
}
