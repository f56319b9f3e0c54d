#include <bits/stdc++.h>
using namespace std;

const int MOD = 20170805;
int m, n, city[500][500], memo[500][500][2];

int routes(int r, int c, int heading) {
    if (r == m || c == n || city[r][c] == 1) return 0;
    if (r == m - 1 && c == n - 1) return 1;
    int& known = memo[r][c][heading];
    if (known >= 0) return known;
    int total = 0;
    for (int down = 0; down < 2; down++)
        if (city[r][c] == 0 || down == heading) total += routes(r + down, c + 1 - down, down);
    return known = total % MOD;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> m >> n;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) {
                cin >> city[r][c];
                memo[r][c][0] = memo[r][c][1] = -1;
            }
        printf("%d\n", routes(0, 0, 0));
    }
}
