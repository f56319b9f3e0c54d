// USACO January 2017 Gold, Cow Navigation: breadth-first search over both possible cells and one heading.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n;
vector<string> g;

int advanced(int at, int d) {
    if (at == n - 1) return at;
    int r = at / n + DR[d], c = at % n + DC[d];
    return r < 0 || r >= n || c < 0 || c >= n || g[r][c] == 'H' ? at : r * n + c;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    g.resize(n);
    for (auto &row : g) cin >> row;
    int cells = n * n, start = (n - 1) * n, target = n - 1;
    vector<int> dist((size_t)cells * cells * 4, -1);
    queue<array<int, 3>> todo;
    auto slot = [&](int a, int b, int d) -> int & { return dist[((size_t)a * cells + b) * 4 + d]; };
    auto visit = [&](int a, int b, int d, int steps) {
        if (slot(a, b, d) < 0) slot(a, b, d) = steps, todo.push({a, b, d});
    };
    visit(start, start, 0, 0);
    while (!todo.empty()) {
        auto [a, b, d] = todo.front();
        todo.pop();
        int steps = slot(a, b, d);
        if (a == target && b == target) return printf("%d\n", steps), 0;
        visit(advanced(a, d), advanced(b, (d + 1) % 4), d, steps + 1);
        visit(a, b, (d + 3) % 4, steps + 1);
        visit(a, b, (d + 1) % 4, steps + 1);
    }
    puts("-1");
}
