#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int cases;
    cin >> cases;
    while (cases--) {
        int h, w, n;
        cin >> h >> w;
        string map, row;
        for (int r = 0; r < h; r++) cin >> row, map += row;
        vector<int> energy(h * w);
        cin >> n;
        while (n--) {
            int r, c;
            cin >> r >> c;
            cin >> energy[(r - 1) * w + c - 1];
        }
        int start = map.find('S'), target = map.find('T');
        vector<char> seen(h * w);
        vector<int> stops{start};
        seen[start] = true;
        for (size_t i = 0; i < stops.size(); i++) {
            int from = stops[i];
            vector<int> dist(h * w, -1);
            queue<pair<int, int>> q;
            dist[from] = 0;
            q.push({from / w, from % w});
            while (!q.empty()) {
                auto [r, c] = q.front();
                q.pop();
                int at = r * w + c;
                if ((energy[at] > 0 || at == target) && !seen[at]) seen[at] = true, stops.push_back(at);
                if (dist[at] >= energy[from]) continue;
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d], nc = c + dc[d], to = nr * w + nc;
                    if (nr < 0 || nr >= h || nc < 0 || nc >= w || map[to] == '#' || dist[to] >= 0) continue;
                    dist[to] = dist[at] + 1;
                    q.push({nr, nc});
                }
            }
        }
        puts(seen[target] ? "Yes" : "No");
    }
}
