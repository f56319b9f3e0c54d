#include <bits/stdc++.h>
using namespace std;

int main() {
    int x1, x2, y1, y2;
    while (scanf(" target area: x=%d..%d, y=%d..%d", &x1, &x2, &y1, &y2) == 4) {
        int best = 0, hits = 0;
        for (int sx = 1; sx <= x2; sx++)
            for (int sy = y1; sy <= -y1; sy++) {
                int x = 0, y = 0, vx = sx, vy = sy, peak = 0;
                while (x <= x2 && y >= y1) {
                    x += vx, y += vy;
                    if (vx > 0) vx--;
                    vy--;
                    peak = max(peak, y);
                    if (x1 <= x && x <= x2 && y1 <= y && y <= y2) {
                        hits++;
                        best = max(best, peak);
                        break;
                    }
                }
            }
        printf("%d %d\n", best, hits);
    }
}
