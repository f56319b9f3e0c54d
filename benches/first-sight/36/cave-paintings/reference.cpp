#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;
vector<int> parent;

int leader(int i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> cave(n);
    for (auto &row : cave) cin >> row;
    parent.resize(n * m);
    iota(parent.begin(), parent.end(), 0);
    vector<int> ways(n * m, 1), raised(n * m, -1);
    auto unite = [&](int a, int b) {
        a = leader(a), b = leader(b);
        if (a != b) parent[a] = b, ways[b] = 1LL * ways[a] * ways[b] % MOD;
    };
    for (int r = n - 2; r > 0; r--) {
        for (int c = 1; c < m - 1; c++) {
            if (cave[r][c] != '.') continue;
            if (cave[r][c - 1] == '.') unite(r * m + c, r * m + c - 1);
            if (cave[r + 1][c] == '.') unite(r * m + c, (r + 1) * m + c);
        }
        for (int c = 1; c < m - 1; c++) {
            if (cave[r][c] != '.') continue;
            int basin = leader(r * m + c);
            if (raised[basin] != r) raised[basin] = r, ways[basin]++;
        }
    }
    long long paintings = 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (cave[r][c] == '.' && parent[r * m + c] == r * m + c) paintings = paintings * ways[r * m + c] % MOD;
    printf("%lld\n", paintings);
}
