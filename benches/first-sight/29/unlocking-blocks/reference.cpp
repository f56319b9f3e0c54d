#include <bits/stdc++.h>
using namespace std;

const int LIMIT = 20, W = 2 * LIMIT + 1, dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int solve() {
    int n[3], x0[3], x1[3], y0[3], y1[3];
    bool filled[3][10][10] = {};
    vector<pair<int, int>> piece[3];
    cin >> n[0] >> n[1] >> n[2];
    for (int i = 0; i < 3; i++) {
        piece[i].resize(n[i]);
        x0[i] = y0[i] = 9, x1[i] = y1[i] = 0;
        for (auto& [x, y] : piece[i]) {
            cin >> x >> y;
            filled[i][x][y] = true;
            x0[i] = min(x0[i], x), x1[i] = max(x1[i], x), y0[i] = min(y0[i], y), y1[i] = max(y1[i], y);
        }
    }
    // In both of these, piece i is shifted by (a, b) as seen from piece j.
    auto apart = [&](int i, int j, int a, int b) {
        return x1[i] + a < x0[j] || x1[j] < x0[i] + a || y1[i] + b < y0[j] || y1[j] < y0[i] + b;
    };
    auto overlap = [&](int i, int j, int a, int b) {
        if (apart(i, j, a, b)) return false;
        for (auto [x, y] : piece[i])
            if (x + a >= 0 && x + a < 10 && y + b >= 0 && y + b < 10 && filled[j][x + a][y + b]) return true;
        return false;
    };
    vector<bool> seen(W * W * W * W);
    queue<array<int, 5>> todo;
    auto visit = [&](int a, int b, int c, int d, int steps) {
        if (max({abs(a), abs(b), abs(c), abs(d)}) > LIMIT) return;
        int key = (((a + LIMIT) * W + b + LIMIT) * W + c + LIMIT) * W + d + LIMIT;
        if (seen[key]) return;
        seen[key] = true;
        if (!overlap(1, 0, a, b) && !overlap(2, 0, c, d) && !overlap(1, 2, a - c, b - d))
            todo.push({a, b, c, d, steps});
    };
    visit(0, 0, 0, 0, 0);
    for (; !todo.empty(); todo.pop()) {
        auto [a, b, c, d, steps] = todo.front();
        if (apart(1, 0, a, b) && apart(2, 0, c, d) && apart(1, 2, a - c, b - d)) return steps;
        for (int k = 0; k < 4; k++) {
            visit(a + dx[k], b + dy[k], c, d, steps + 1);
            visit(a, b, c + dx[k], d + dy[k], steps + 1);
            visit(a + dx[k], b + dy[k], c + dx[k], d + dy[k], steps + 1);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) printf("%d\n", solve());
}
