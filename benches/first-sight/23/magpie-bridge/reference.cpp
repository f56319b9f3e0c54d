#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int earliest() {
    int n, m;
    cin >> n >> m;
    vector<int> land(n * n), best(n * n * 2, INT_MAX);
    for (int &x : land) cin >> x;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; };
    auto chasm = [&](int r, int c) { return inside(r, c) && land[r * n + c] == 0; };
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    best[0] = 0;
    heap.push({0, 0});
    while (!heap.empty()) {
        auto [time, state] = heap.top();
        heap.pop();
        if (time > best[state]) continue;
        int here = state / 2;
        if (here == n * n - 1) return time;
        for (int d = 0; d < 4; d++) {
            int r = here / n + DR[d], c = here % n + DC[d];
            if (!inside(r, c)) continue;
            int period = land[r * n + c], built = state & 1;
            if (period != 1 && land[here] != 1) continue;
            if (period == 0) {
                if (built || ((chasm(r - 1, c) || chasm(r + 1, c)) && (chasm(r, c - 1) || chasm(r, c + 1)))) continue;
                period = m, built = 1;
            }
            int then = (time / period + 1) * period, next = (r * n + c) * 2 + built;
            if (then < best[next]) best[next] = then, heap.push({then, next});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) printf("%d\n", earliest());
}
