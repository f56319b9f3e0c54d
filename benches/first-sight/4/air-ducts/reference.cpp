#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size(), n = 0, place[10], apart[10][10];
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (isdigit(g[r][c])) place[g[r][c] - '0'] = r * C + c, n++;
    for (int a = 0; a < n; a++) {
        vector<int> dist(R * C, -1);
        queue<pair<int, int>> q;
        q.push({place[a] / C, place[a] % C});
        dist[place[a]] = 0;
        for (; !q.empty(); q.pop()) {
            auto [r, c] = q.front();
            for (int d = 0; d < 4; d++) {
                int i = r + DR[d], j = c + DC[d];
                if (g[i][j] == '#' || dist[i * C + j] >= 0) continue;
                dist[i * C + j] = dist[r * C + c] + 1;
                q.push({i, j});
            }
        }
        for (int b = 0; b < n; b++) apart[a][b] = dist[place[b]];
    }
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    int oneWay = INT_MAX, roundTrip = INT_MAX;
    do {
        int length = 0;
        for (int i = 1; i < n; i++) length += apart[order[i - 1]][order[i]];
        oneWay = min(oneWay, length);
        roundTrip = min(roundTrip, length + apart[order.back()][0]);
    } while (next_permutation(order.begin() + 1, order.end()));
    printf("%d\n%d\n", oneWay, roundTrip);
}
