#include <bits/stdc++.h>
using namespace std;

int N, K;
vector<pair<int, int>> bytes;

int stepsAfter(int fallen) {
    vector<char> corrupt(N * N);
    for (int i = 0; i < fallen; i++) corrupt[bytes[i].second * N + bytes[i].first] = 1;
    vector<int> dist(N * N, -1);
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0] = 0;
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (r == N - 1 && c == N - 1) return dist[r * N + c];
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= N || x < 0 || x >= N || corrupt[y * N + x] || dist[y * N + x] >= 0) continue;
            dist[y * N + x] = dist[r * N + c] + 1;
            q.push({y, x});
        }
    }
    return -1;
}

int main() {
    if (scanf("%d %d", &N, &K) != 2) return 1;
    for (int x, y; scanf("%d,%d", &x, &y) == 2;) bytes.push_back({x, y});
    printf("%d\n", stepsAfter(K));
    int open = K, shut = bytes.size();
    while (shut - open > 1) {
        int half = (open + shut) / 2;
        (stepsAfter(half) >= 0 ? open : shut) = half;
    }
    printf("%d,%d\n", bytes[open].first, bytes[open].second);
}
