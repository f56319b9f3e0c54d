#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const long long MOD = 1000000007;
    struct Cell { long long right, down, diagonal; int wall; };
    int N;
    cin >> N;
    vector<Cell> above(N + 1), row(N + 1);
    for (int r = 1; r <= N; r++, above.swap(row))
        for (int c = 1; c <= N; c++) {
            Cell &x = row[c], &l = row[c - 1], &u = above[c], &d = above[c - 1];
            x = {};
            cin >> x.wall;
            if (x.wall) continue;
            x.right = r == 1 && c == 2 ? 1 : (l.right + l.diagonal) % MOD;
            x.down = (u.down + u.diagonal) % MOD;
            if (!l.wall && !u.wall) x.diagonal = (d.right + d.down + d.diagonal) % MOD;
        }
    cout << (above[N].right + above[N].down + above[N].diagonal) % MOD << '\n';
}
