#include <bits/stdc++.h>
using namespace std;

int solve(int W, int H, int N, const vector<string>& g) {
    vector<vector<int>> id(H, vector<int>(W, -1));
    int n = 0, from[3], to[3];
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++) {
            char ch = g[r][c];
            if (ch == '#') continue;
            if (islower(ch)) from[ch - 'a'] = n;
            if (isupper(ch)) to[ch - 'A'] = n;
            id[r][c] = n++;
        }
    vector<vector<int>> adj(n);
    const int DR[] = {0, -1, 1, 0, 0}, DC[] = {0, 0, 0, -1, 1};
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (id[r][c] >= 0)
                for (int d = 0; d < 5; d++)
                    if (int o = id[r + DR[d]][c + DC[d]]; o >= 0) adj[id[r][c]].push_back(o);
    // An absent ghost sits in a room of its own.
    for (int k = N; k < 3; k++) adj.push_back({n}), from[k] = to[k] = n++;
    vector<short> dist(n * n * n, -1);
    auto at = [&](int a, int b, int c) -> short& { return dist[(a * n + b) * n + c]; };
    queue<array<int, 3>> q;
    q.push({from[0], from[1], from[2]});
    at(from[0], from[1], from[2]) = 0;
    while (!q.empty()) {
        auto [a, b, c] = q.front();
        q.pop();
        int d = at(a, b, c);
        if (a == to[0] && b == to[1] && c == to[2]) return d;
        for (int x : adj[a])
            for (int y : adj[b]) {
                if (x == y || (x == b && y == a)) continue;
                for (int z : adj[c]) {
                    if (z == x || z == y || (z == a && x == c) || (z == b && y == c) || at(x, y, z) >= 0) continue;
                    at(x, y, z) = d + 1;
                    q.push({x, y, z});
                }
            }
    }
    return -1;
}

int main() {
    for (int W, H, N; cin >> W >> H >> N && W;) {
        vector<string> g(H);
        for (auto& row : g) getline(cin >> ws, row);
        printf("%d\n", solve(W, H, N, g));
    }
}
