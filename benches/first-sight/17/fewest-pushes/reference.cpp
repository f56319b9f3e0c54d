#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C;
vector<string> g;

struct State {
    int r, c, br, bc, pushes;
};

bool open(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C && g[r][c] != '#'; }
int key(const State& s) { return ((s.br * C + s.bc) * R + s.r) * C + s.c; }

int fewest() {
    State start{};
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (g[r][c] == 'S') start.r = r, start.c = c;
            if (g[r][c] == 'B') start.br = r, start.bc = c;
        }
    vector<int> best(R * C * R * C, INT_MAX);
    deque<State> queue{start};
    best[key(start)] = 0;
    while (!queue.empty()) {
        State s = queue.front();
        queue.pop_front();
        if (s.pushes > best[key(s)]) continue;
        if (g[s.br][s.bc] == 'T') return s.pushes;
        for (int d = 0; d < 4; d++) {
            State n = s;
            n.r += DR[d], n.c += DC[d];
            if (!open(n.r, n.c)) continue;
            bool push = n.r == n.br && n.c == n.bc;
            if (push) {
                n.br += DR[d], n.bc += DC[d], n.pushes++;
                if (!open(n.br, n.bc)) continue;
            }
            if (n.pushes >= best[key(n)]) continue;
            best[key(n)] = n.pushes;
            push ? queue.push_back(n) : queue.push_front(n);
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
        cin >> R >> C;
        g.resize(R);
        for (auto& row : g) cin >> row;
        cout << fewest() << '\n';
    }
}
