#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
vector<string> g;
int R, C, vr, vc, sr, sc;

bool burnt(int r, int c, int radius) { return (r - vr) * (r - vr) + (c - vc) * (c - vc) <= radius * radius; }

int quickest(int radius) {
    vector<int> best(R * C * 2, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    int start = (sr * C + sc) * 2;
    best[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [time, state] = heap.top();
        heap.pop();
        if (time > best[state]) continue;
        if (state == start + 1) return time;
        int r = state / 2 / C, c = state / 2 % C;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C || burnt(nr, nc, radius)) continue;
            int crosses = r > vr && (c < vc) != (nc < vc);
            int next = (nr * C + nc) * 2 + ((state & 1) ^ crosses);
            int then = time + (g[nr][nc] == 'S' ? 0 : g[nr][nc] - '0');
            if (then < best[next]) best[next] = then, heap.push({then, next});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    for (string row; cin >> row;) g.push_back(row);
    R = g.size(), C = g[0].size();
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (g[r][c] == '@') vr = r, vc = c;
            if (g[r][c] == 'S') sr = r, sc = c;
        }
    for (int radius = 0; radius <= R / 2 && !burnt(sr, sc, radius); radius++) {
        int time = quickest(radius);
        if (time < 0) break;
        if (time < 30 * (radius + 1)) return printf("%d\n", time * radius), 0;
    }
    puts("-1");
}
