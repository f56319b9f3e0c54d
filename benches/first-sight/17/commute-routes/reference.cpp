#include <bits/stdc++.h>
using namespace std;

const int MOD = 100000;
int W, H;
int memo[101][101][2][2];

// Heading 0 is north, and 1 is east.
int ways(int x, int y, int heading, bool justTurned) {
    if (x == W && y == H) return 1;
    int& known = memo[x][y][heading][justTurned];
    if (known >= 0) return known;
    int total = 0;
    for (int d = 0; d < 2; d++) {
        int nx = x + d, ny = y + 1 - d;
        if (nx <= W && ny <= H && (d == heading || !justTurned)) total += ways(nx, ny, d, d != heading);
    }
    return known = total % MOD;
}

int main() {
    while (scanf("%d %d", &W, &H) == 2 && W) {
        memset(memo, -1, sizeof memo);
        printf("%d\n", (ways(1, 2, 0, false) + ways(2, 1, 1, false)) % MOD);
    }
}
