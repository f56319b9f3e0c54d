#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int h = g.size(), w = g[0].size(), gate = g[0].find('.'), kinds = 0;
    int bit[128] = {};
    for (auto& row : g)
        for (int ch : row)
            if (isupper(ch) && !bit[ch]) bit[ch] = 1 << kinds++;
    struct State { int r, c, held, steps; };
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<bool> seen(size_t(h) * w << kinds);
    queue<State> q;
    q.push({0, gate, 0, 0});
    seen[gate] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == 0 && s.c == gate && s.held == (1 << kinds) - 1) {
            printf("%d\n", s.steps);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || c < 0 || r >= h || c >= w || g[r][c] == '#' || g[r][c] == '~') continue;
            int held = s.held | bit[int(g[r][c])];
            size_t id = (size_t(held) * h + r) * w + c;
            if (seen[id]) continue;
            seen[id] = true;
            q.push({r, c, held, s.steps + 1});
        }
    }
}
