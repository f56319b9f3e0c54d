#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N;
    cin >> N;
    int W = N + 2;
    vector<char> wall(W * W, 1);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) {
            int x;
            cin >> x;
            wall[r * W + c] = x;
        }
    // A state is the top left cell, doubled, plus 1 if the robot is upright.
    vector<int> dist(W * W * 2, -1);
    queue<int> todo;
    auto visit = [&](int p, int upright, int time) {
        int s = p * 2 + upright;
        if (dist[s] < 0) dist[s] = time, todo.push(s);
    };
    visit(W + 1, 0, 0);
    for (; !todo.empty(); todo.pop()) {
        int s = todo.front(), upright = s & 1, along = upright ? W : 1, a = s / 2, b = a + along, time = dist[s];
        if (b == N * W + N) return printf("%d\n", time), 0;
        for (int d : {-W, W, -1, 1}) {
            if (wall[a + d] || wall[b + d]) continue;
            visit(a + d, upright, time + 1);
            if (abs(d) == along) continue;
            visit(min(a, a + d), !upright, time + 1);
            visit(min(b, b + d), !upright, time + 1);
        }
    }
    puts("-1");
}
