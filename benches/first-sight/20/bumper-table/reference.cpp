#include <bits/stdc++.h>
using namespace std;

const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
struct Spot {
    bool solid;
    int value, cost;
} spot[52][52];

int main() {
    int m, n, wall, p;
    if (scanf("%d %d %d %d", &m, &n, &wall, &p) != 4) return 1;
    for (int x = 1; x <= m; x++)
        for (int y = 1; y <= n; y++)
            if (x == 1 || x == m || y == 1 || y == n) spot[x][y] = {true, 0, wall};
    for (int x, y, value, cost; p-- && scanf("%d %d %d %d", &x, &y, &value, &cost) == 4;)
        spot[x][y] = {true, value, cost};
    long long total = 0;
    for (int x, y, d, life; scanf("%d %d %d %d", &x, &y, &d, &life) == 4;) {
        long long points = 0;
        while (--life > 0) {
            const Spot& s = spot[x + DX[d]][y + DY[d]];
            if (s.solid) points += s.value, life -= s.cost, d = (d + 3) % 4;
            else x += DX[d], y += DY[d];
        }
        printf("%lld\n", points);
        total += points;
    }
    printf("%lld\n", total);
}
