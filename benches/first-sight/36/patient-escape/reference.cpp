#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}, FOREVER = 1000000000;

int solve() {
    int m, n;
    cin >> m >> n;
    vector<int> field(m * n), fire(m * n, INT_MAX - 1);
    queue<pair<int, int>> open;
    for (int i = 0; i < m * n; i++) {
        cin >> field[i];
        if (field[i] == 1) fire[i] = 0, open.push({i / n, i % n});
    }
    auto passable = [&](int r, int c) { return r >= 0 && r < m && c >= 0 && c < n && field[r * n + c] != 2; };
    for (; !open.empty(); open.pop()) {
        auto [r, c] = open.front();
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (passable(y, x) && fire[y * n + x] > FOREVER) fire[y * n + x] = fire[r * n + c] + 1, open.push({y, x});
        }
    }
    auto escapes = [&](int wait) {
        vector<int> when(m * n, -1);
        when[0] = wait;
        for (open.push({0, 0}); !open.empty(); open.pop()) {
            auto [r, c] = open.front();
            int t = when[r * n + c] + 1;
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d], i = y * n + x;
                if (passable(y, x) && when[i] < 0 && t < fire[i] + (i == m * n - 1)) when[i] = t, open.push({y, x});
            }
        }
        return when.back() >= 0;
    };
    if (escapes(FOREVER)) return FOREVER;
    int can = -1, cannot = m * n;
    while (cannot - can > 1) {
        int wait = (can + cannot) / 2;
        (escapes(wait) ? can : cannot) = wait;
    }
    return can;
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) printf("%d\n", solve());
}
