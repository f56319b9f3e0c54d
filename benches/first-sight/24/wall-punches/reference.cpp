#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int H, W;
    cin >> H >> W;
    vector<string> g(H);
    for (auto& row : g) cin >> row;
    vector<int> dist(H * W, INT_MAX);
    vector<char> done(H * W);
    deque<int> q{0};
    dist[0] = 0;
    while (true) {
        int at = q.front();
        q.pop_front();
        if (at == H * W - 1) break;
        if (done[at]) continue;
        done[at] = true;
        int r = at / W, c = at % W;
        for (int dr = -2; dr <= 2; dr++)
            for (int dc = -2; dc <= 2; dc++) {
                int nr = r + dr, nc = c + dc, far = abs(dr) + abs(dc);
                if (far == 0 || far == 4 || nr < 0 || nr >= H || nc < 0 || nc >= W) continue;
                int cost = !(far == 1 && g[nr][nc] == '.'), next = nr * W + nc;
                if (dist[at] + cost >= dist[next]) continue;
                dist[next] = dist[at] + cost;
                cost ? q.push_back(next) : q.push_front(next);
            }
    }
    printf("%d\n", dist.back());
}
