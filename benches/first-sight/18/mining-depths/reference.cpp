#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string row; cin >> row;) g.push_back(row);
    int R = g.size(), C = g[0].size();
    vector<vector<int>> depth(R + 2, vector<int>(C + 2)), next = depth;
    long long total = 0;
    for (bool changed = true; changed; swap(depth, next)) {
        changed = false;
        for (int r = 1; r <= R; r++)
            for (int c = 1; c <= C; c++) {
                if (g[r - 1][c - 1] != '#') continue;
                bool dig = true;
                for (int dr = -1; dr <= 1 && dig; dr++)
                    for (int dc = -1; dc <= 1 && dig; dc++) dig = depth[r + dr][c + dc] >= depth[r][c];
                next[r][c] = depth[r][c] + dig;
                if (dig) total++, changed = true;
            }
    }
    printf("%lld\n", total);
}
