#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int dr[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
    int K, W, H;
    cin >> K >> W >> H;
    vector<int> blocked(H * W);
    for (int& b : blocked) cin >> b;
    vector<char> seen(H * W * (K + 1));
    queue<array<int, 4>> q;
    q.push({0, 0, 0, 0});
    seen[0] = 1;
    while (!q.empty()) {
        auto [r, c, jumps, steps] = q.front();
        q.pop();
        if (r == H - 1 && c == W - 1) {
            cout << steps << "\n";
            return 0;
        }
        for (int d = 0; d < (jumps < K ? 12 : 4); d++) {
            int y = r + dr[d], x = c + dc[d], j = jumps + (d >= 4);
            if (y < 0 || y >= H || x < 0 || x >= W || blocked[y * W + x]) continue;
            char& s = seen[(y * W + x) * (K + 1) + j];
            if (!s) s = 1, q.push({y, x, j, steps + 1});
        }
    }
    cout << "-1\n";
}
