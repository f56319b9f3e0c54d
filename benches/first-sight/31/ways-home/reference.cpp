#include <bits/stdc++.h>
using namespace std;

int R, C, K;
vector<string> g;
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

int ways(int r, int c, int length) {
    bool home = r == 0 && c == C - 1;
    if (home || length == K) return home && length == K;
    int total = 0;
    g[r][c] = 'T';
    for (int d = 0; d < 4; d++) {
        int i = r + dr[d], j = c + dc[d];
        if (i >= 0 && j >= 0 && i < R && j < C && g[i][j] != 'T') total += ways(i, j, length + 1);
    }
    g[r][c] = '.';
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> R >> C >> K;
        g.resize(R);
        for (auto& row : g) cin >> row;
        cout << ways(R - 1, 0, 1) << '\n';
    }
}
