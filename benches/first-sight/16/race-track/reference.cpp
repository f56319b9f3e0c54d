#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N;
    cin >> N;
    vector<int> wall(N * N), best(N * N * 4, INT_MAX);
    for (int &w : wall) cin >> w;
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    for (int d = 0; d < 4; d++) best[d] = 0, heap.push({0, d});
    while (!heap.empty()) {
        auto [cost, state] = heap.top();
        heap.pop();
        if (cost > best[state]) continue;
        if (state / 4 == N * N - 1) return printf("%d\n", cost), 0;
        int r = state / 4 / N, c = state / 4 % N;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N || wall[nr * N + nc]) continue;
            int next = (nr * N + nc) * 4 + d, then = cost + (d == state % 4 ? 100 : 600);
            if (then < best[next]) best[next] = then, heap.push({then, next});
        }
    }
    puts("-1");
}
