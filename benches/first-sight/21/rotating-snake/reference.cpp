#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N;
    cin >> N;
    int W = N + 2;
    vector<char> open(W * W);
    for (int r = 0; r < N; r++)
        for (int c = 0, x; c < N; c++) cin >> x, open[r * W + c] = !x;
    // A state is twice the tail's cell, plus 1 if the snake is upright.
    vector<int> dist(W * W * 2, -1);
    queue<int> q;
    dist[0] = 0;
    q.push(0);
    int goal = ((N - 1) * W + N - 2) * 2;
    while (!q.empty() && dist[goal] < 0) {
        int s = q.front(), tail = s / 2, head = tail + (s & 1 ? W : 1);
        q.pop();
        auto visit = [&](int t) {
            if (dist[t] < 0) dist[t] = dist[s] + 1, q.push(t);
        };
        for (int d : {1, W})
            if (open[tail + d] && open[head + d]) visit(s + 2 * d);
        if (open[tail + 1] && open[tail + W] && open[tail + W + 1]) visit(s ^ 1);
    }
    printf("%d\n", dist[goal]);
}
