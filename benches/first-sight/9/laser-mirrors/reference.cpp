// Baekjoon 6087: 0-1 BFS over a cell and a heading.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int W, H;
    if (scanf("%d %d", &W, &H) != 2) return 1;
    int w = W + 2;
    vector<char> map((H + 2) * w, '*');
    vector<int> ends;
    for (int r = 1; r <= H; r++) {
        if (scanf("%s", &map[r * w + 1]) != 1) return 1;
        map[r * w + W + 1] = '*';
        for (int c = 1; c <= W; c++)
            if (map[r * w + c] == 'C') ends.push_back(r * w + c);
    }
    const int step[4] = {-w, 1, w, -1};
    vector<int> dist(map.size() * 4, INT_MAX);
    deque<pair<int, int>> queue;
    for (int d = 0; d < 4; d++) {
        dist[ends[0] * 4 + d] = 0;
        queue.push_back({ends[0] * 4 + d, 0});
    }
    while (!queue.empty()) {
        auto [state, cost] = queue.front();
        queue.pop_front();
        if (cost > dist[state]) continue;
        int p = state >> 2, heading = state & 3;
        if (p == ends[1]) {
            printf("%d\n", cost);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int q = p + step[d], total = cost + (d != heading);
            if (d == (heading ^ 2) || map[q] == '*' || dist[q * 4 + d] <= total) continue;
            dist[q * 4 + d] = total;
            if (d == heading) queue.push_front({q * 4 + d, total});
            else queue.push_back({q * 4 + d, total});
        }
    }
    return 1;
}
