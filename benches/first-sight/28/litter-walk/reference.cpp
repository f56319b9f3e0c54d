#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> forest(n);
    for (auto& row : forest) cin >> row;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    int heavy = n * m, start = 0;
    vector<int> cost(n * m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (forest[r][c] == 'S') start = r * m + c;
            if (forest[r][c] != 'g') continue;
            cost[r * m + c] = heavy;
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d];
                if (inside(y, x) && forest[y][x] == '.') cost[y * m + x] = 1;
            }
        }
    vector<long long> best(n * m, LLONG_MAX);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> queue;
    queue.push({best[start] = 0, start});
    while (true) {
        auto [spent, at] = queue.top();
        queue.pop();
        if (spent > best[at]) continue;
        int r = at / m, c = at % m;
        if (forest[r][c] == 'F') {
            printf("%lld %lld\n", spent / heavy, spent % heavy);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d], to = y * m + x;
            if (inside(y, x) && spent + cost[to] < best[to]) queue.push({best[to] = spent + cost[to], to});
        }
    }
}
