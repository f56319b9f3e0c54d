#include <bits/stdc++.h>
using namespace std;

using Hands = array<array<int, 8>, 8>;
const int DR[] = {0, -1, 1, 0, 0}, DC[] = {0, 0, 0, -1, 1}, NEVER = 1000000;
int n;

void twist(Hands &g, int r, int c, int times) {
    for (int d = 0; d < 5; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr >= 0 && nr < n && nc >= 0 && nc < n) g[nr][nc] = (g[nr][nc] + times) & 3;
    }
}

int finish(Hands g) {
    int twists = 0;
    for (int r = 1; r < n; r++)
        for (int c = 0; c < n; c++) {
            int times = -g[r - 1][c] & 3;
            twist(g, r, c, times);
            twists += times;
        }
    for (int c = 0; c < n; c++)
        if (g[n - 1][c]) return NEVER;
    return twists;
}

int fewest(Hands &g, int column) {
    if (column == n) return finish(g);
    int best = INT_MAX;
    for (int times = 0; times < 4; times++) {
        best = min(best, times + fewest(g, column + 1));
        twist(g, 0, column, 1);
    }
    return best;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        Hands g{};
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cin >> g[r][c];
        printf("%d\n", fewest(g, 0));
    }
}
