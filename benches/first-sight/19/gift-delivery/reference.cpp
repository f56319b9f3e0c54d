#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

struct State {
    int r, c, heading, done, minutes;
};

int main() {
    ios::sync_with_stdio(false);
    int N, M;
    cin >> N >> M;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    queue<State> todo;
    char label = '1';
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) {
            if (g[r][c] == 'S') todo.push({r, c, -1, 0, 0});
            if (g[r][c] == 'C') g[r][c] = label++;
        }
    vector<char> seen(N * M * 12);
    while (!todo.empty()) {
        State s = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int r = s.r + DR[d], c = s.c + DC[d];
            if (d == s.heading || r < 0 || r >= N || c < 0 || c >= M || g[r][c] == '#') continue;
            int done = s.done | (g[r][c] == '1') | (g[r][c] == '2') << 1;
            if (done == 3) return printf("%d\n", s.minutes + 1), 0;
            char& mark = seen[(done * N * M + r * M + c) * 4 + d];
            if (!mark) mark = 1, todo.push({r, c, d, done, s.minutes + 1});
        }
    }
    puts("-1");
}
