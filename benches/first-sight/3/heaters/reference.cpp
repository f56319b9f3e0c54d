#include <bits/stdc++.h>
using namespace std;

int R, C, K, dr[] = {0, 0, -1, 1}, dc[] = {1, -1, 0, 0};
vector<int> wall;

bool passable(int r, int c, int d) {
    int y = r + dr[d], x = c + dc[d];
    return y >= 0 && y < R && x >= 0 && x < C && !(wall[r * C + c] >> d & 1);
}

int main() {
    ios::sync_with_stdio(false);
    cin >> R >> C >> K;
    vector<int> room(R * C), heat(R * C), seen(R * C);
    wall.resize(R * C);
    for (int &v : room) cin >> v;
    int W, stamp = 0, rounds = 0;
    for (cin >> W; W--;) {
        int r, c, t;
        cin >> r >> c >> t;
        int i = (r - 1) * C + c - 1;
        if (t) wall[i] |= 1, wall[i + 1] |= 2;
        else wall[i] |= 4, wall[i - C] |= 8;
    }
    vector<array<int, 3>> q;
    while (++rounds <= 100) {
        for (int i = 0; i < R * C; i++) {
            if (room[i] < 1 || room[i] > 4) continue;
            int d = room[i] - 1;
            stamp++;
            q = {{i / C + dr[d], i % C + dc[d], 5}};
            for (size_t k = 0; k < q.size(); k++) {
                auto [r, c, power] = q[k];
                heat[r * C + c] += power;
                if (power == 1) continue;
                for (int s : {-1, d ^ 2, d ^ 3}) {
                    if (s >= 0 && !passable(r, c, s)) continue;
                    int y = s < 0 ? r : r + dr[s], x = s < 0 ? c : c + dc[s];
                    if (!passable(y, x, d)) continue;
                    y += dr[d], x += dc[d];
                    if (seen[y * C + x] != stamp) seen[y * C + x] = stamp, q.push_back({y, x, power - 1});
                }
            }
        }
        auto old = heat;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                for (int d : {0, 3}) {
                    if (!passable(r, c, d)) continue;
                    int i = r * C + c, j = i + dr[d] * C + dc[d], flow = (old[i] - old[j]) / 4;
                    heat[i] -= flow, heat[j] += flow;
                }
        bool warm = true;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                int &h = heat[r * C + c];
                if ((!r || !c || r == R - 1 || c == C - 1) && h > 0) h--;
                if (room[r * C + c] == 5 && h < K) warm = false;
            }
        if (warm) break;
    }
    printf("%d\n", rounds);
}
