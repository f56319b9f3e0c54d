#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0, 0}, DC[] = {0, 0, -1, 1, 0};

int solve() {
    int N, sr, sc, fr, fc;
    cin >> N;
    vector<char> sea(N * N);
    for (auto& x : sea) cin >> x;
    cin >> sr >> sc >> fr >> fc;
    vector<char> seen(N * N * 3);
    queue<array<int, 3>> todo;
    todo.push({sr, sc, 0});
    seen[(sr * N + sc) * 3] = true;
    while (!todo.empty()) {
        auto [r, c, t] = todo.front();
        todo.pop();
        if (r == fr && c == fc) return t;
        for (int d = 0; d < 5; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
            int at = nr * N + nc, state = at * 3 + (t + 1) % 3;
            if (sea[at] == '1' || (sea[at] == '2' && d < 4 && t % 3 != 2) || seen[state]) continue;
            seen[state] = true;
            todo.push({nr, nc, t + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) cout << '#' << t << ' ' << solve() << '\n';
}
