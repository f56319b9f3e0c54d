#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State {
    int r, c, heading, colour, time;
};

int quickest(const vector<string>& g) {
    int M = g.size(), N = g[0].size();
    vector<char> seen(M * N * 20);
    queue<State> todo;
    auto visit = [&](State s) {
        if (s.r < 0 || s.r >= M || s.c < 0 || s.c >= N || g[s.r][s.c] == '#') return;
        char& mark = seen[((s.r * N + s.c) * 4 + s.heading) * 5 + s.colour];
        if (!mark) mark = 1, todo.push(s);
    };
    for (int r = 0; r < M; r++)
        for (int c = 0; c < N; c++)
            if (g[r][c] == 'S') visit({r, c, 0, 0, 0});
    while (!todo.empty()) {
        auto [r, c, heading, colour, time] = todo.front();
        todo.pop();
        if (g[r][c] == 'T' && colour == 0) return time;
        visit({r + DR[heading], c + DC[heading], heading, (colour + 1) % 5, time + 1});
        visit({r, c, (heading + 3) % 4, colour, time + 1});
        visit({r, c, (heading + 1) % 4, colour, time + 1});
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int t = 1, M, N; cin >> M >> N && M; t++) {
        vector<string> g(M);
        for (auto& row : g) cin >> row;
        if (t > 1) puts("");
        printf("Case #%d\n", t);
        int time = quickest(g);
        if (time < 0) puts("destination not reachable");
        else printf("minimum time = %d sec\n", time);
    }
}
