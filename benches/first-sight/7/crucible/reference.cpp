#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
static char g[1000][1002];
static int n, m;
struct State {
    int cost, r, c, d, run;
    bool operator<(const State& o) const { return cost > o.cost; }
};
static int least(int lo, int hi) {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    std::vector<int> best(n * m * 4 * (hi + 1), 1 << 30);
    auto at = [&](const State& s) -> int& { return best[((s.r * m + s.c) * 4 + s.d) * (hi + 1) + s.run]; };
    std::priority_queue<State> q;
    q.push({0, 0, 0, 0, 0});
    q.push({0, 0, 0, 1, 0});
    while (!q.empty()) {
        State s = q.top();
        q.pop();
        if (s.cost > at(s)) continue;
        if (s.r == n - 1 && s.c == m - 1 && s.run >= lo) return s.cost;
        for (int d = 0; d < 4; d++) {
            if (d == (s.d ^ 2) || (d == s.d ? s.run == hi : s.run < lo)) continue;
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= m) continue;
            State t{s.cost + g[r][c] - '0', r, c, d, d == s.d ? s.run + 1 : 1};
            if (t.cost < at(t)) at(t) = t.cost, q.push(t);
        }
    }
    return -1;
}
int main() {
    while (n < 1000 && scanf("%1001s", g[n]) == 1) n++;
    m = strlen(g[0]);
    printf("%d\n%d\n", least(1, 3), least(4, 10));
}
