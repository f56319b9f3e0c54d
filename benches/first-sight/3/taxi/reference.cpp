#include <bits/stdc++.h>
using namespace std;

int N, M;
vector<int> wall, dist, q;

// The nearest cell that passes the test, the earliest row by row; -1 if there is none.
template <class F> int nearest(int from, F goal) {
    fill(dist.begin(), dist.end(), -1);
    dist[from] = 0;
    q = {from};
    int best = -1;
    for (size_t i = 0; i < q.size(); i++) {
        int u = q[i];
        if (best >= 0 && dist[u] > dist[best]) break;
        if (goal(u) && (best < 0 || u < best)) best = u;
        for (int v : {u - N - 2, u - 1, u + 1, u + N + 2})
            if (!wall[v] && dist[v] < 0) dist[v] = dist[u] + 1, q.push_back(v);
    }
    return best;
}

int read_cell() {
    int r, c;
    cin >> r >> c;
    return r * (N + 2) + c;
}

int main() {
    long long fuel;
    cin >> N >> M >> fuel;
    wall.assign((N + 2) * (N + 2), 1);
    dist.resize(wall.size());
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) cin >> wall[r * (N + 2) + c];
    int taxi = read_cell();
    vector<int> destination(wall.size());
    for (int i = 0; i < M; i++) {
        int from = read_cell();
        destination[from] = read_cell();
    }
    while (M--) {
        int p = nearest(taxi, [&](int u) { return destination[u] != 0; });
        if (p < 0) return puts("-1"), 0;
        fuel -= dist[p];
        taxi = nearest(p, [&](int u) { return u == destination[p]; });
        if (taxi < 0 || fuel < dist[taxi]) return puts("-1"), 0;
        fuel += dist[taxi];
        destination[p] = 0;
    }
    printf("%lld\n", fuel);
}
