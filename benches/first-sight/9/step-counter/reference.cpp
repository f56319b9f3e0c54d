// Step Counter: breadth-first search, K levels deep, over the repeating map.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k;
    cin >> k;
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int h = g.size(), w = g[0].size(), sr = 0, sc = 0;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            if (g[r][c] == 'S') sr = r, sc = c;

    // The search stays in an n by n window with the start in its middle.
    int n = 2 * k + 1;
    vector<int> row(n), col(n);
    for (int i = 0; i < n; i++) {
        row[i] = ((sr + i - k) % h + h) % h;
        col[i] = ((sc + i - k) % w + w) % w;
    }
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<char> seen((size_t)n * n);
    vector<pair<int, int>> level{{k, k}}, next;
    seen[(size_t)k * n + k] = 1;
    long long plots = k % 2 == 0;
    for (int step = 1; step <= k; step++) {
        next.clear();
        for (auto [r, c] : level)
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                char &mark = seen[(size_t)nr * n + nc];
                if (mark || g[row[nr]][col[nc]] == '#') continue;
                mark = 1;
                next.emplace_back(nr, nc);
            }
        level.swap(next);
        if (step % 2 == k % 2) plots += level.size();
    }
    printf("%lld\n", plots);
}
