#include <bits/stdc++.h>
using namespace std;

static int depth, X, Y;
static vector<vector<int>> memo;

static int erosion(int r, int c) {
    if (r >= (int)memo.size()) memo.resize(r + 1);
    while ((int)memo[r].size() <= c) {
        long long x = memo[r].size(), index;
        if (r == Y && x == X) index = 0;
        else if (r == 0) index = x * 16807;
        else if (x == 0) index = r * 48271LL;
        else index = 1LL * erosion(r - 1, x) * memo[r][x - 1];
        memo[r].push_back((index + depth) % 20183);
    }
    return memo[r][c];
}

int main() {
    if (scanf("depth: %d target: %d,%d", &depth, &X, &Y) != 3) return 1;
    long long risk = 0;
    for (int r = 0; r <= Y; r++)
        for (int c = 0; c <= X; c++) risk += erosion(r, c) % 3;
    printf("%lld\n", risk);

    // A region of kind k bars tool k; the torch is tool 1.
    using State = array<int, 4>;
    priority_queue<State, vector<State>, greater<>> queue;
    unordered_map<long long, int> best;
    auto key = [](int r, int c, int tool) { return (r * 1000003LL + c) * 3 + tool; };
    auto visit = [&](int d, int r, int c, int tool) {
        if (r < 0 || c < 0 || erosion(r, c) % 3 == tool) return;
        auto [it, fresh] = best.try_emplace(key(r, c, tool), d);
        if (!fresh && it->second <= d) return;
        it->second = d;
        queue.push({d, r, c, tool});
    };
    visit(0, 0, 0, 1);
    while (!queue.empty()) {
        auto [d, r, c, tool] = queue.top();
        queue.pop();
        if (best[key(r, c, tool)] < d) continue;
        if (r == Y && c == X && tool == 1) {
            printf("%d\n", d);
            break;
        }
        visit(d + 7, r, c, 3 - tool - erosion(r, c) % 3);
        visit(d + 1, r - 1, c, tool);
        visit(d + 1, r + 1, c, tool);
        visit(d + 1, r, c - 1, tool);
        visit(d + 1, r, c + 1, tool);
    }
}
