#include <bits/stdc++.h>
using namespace std;

string pips[8];
bool covered[8][7], used[7][7];

long long ways(int at) {
    while (at < 56 && covered[at / 7][at % 7]) at++;
    if (at == 56) return 1;
    int r = at / 7, c = at % 7;
    long long total = 0;
    for (int d = 0; d < 2; d++) {
        int nr = r + d, nc = c + 1 - d;
        if (nr >= 8 || nc >= 7 || covered[nr][nc]) continue;
        int a = pips[r][c] - '0', b = pips[nr][nc] - '0';
        if (a > b) swap(a, b);
        if (used[a][b]) continue;
        covered[r][c] = covered[nr][nc] = used[a][b] = true;
        total += ways(at + 1);
        covered[r][c] = covered[nr][nc] = used[a][b] = false;
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        for (auto& row : pips) cin >> row;
        cout << ways(0) << '\n';
    }
}
