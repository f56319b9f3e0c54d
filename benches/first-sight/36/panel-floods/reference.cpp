#include <bits/stdc++.h>
using namespace std;

using Panels = array<array<char, 8>, 8>;
int h, w, target;

int flood(Panels &p, int r, int c, int from, int to) {
    if (r < 0 || r >= h || c < 0 || c >= w || p[r][c] != from) return 0;
    p[r][c] = to;
    return 1 + flood(p, r - 1, c, from, to) + flood(p, r + 1, c, from, to) + flood(p, r, c - 1, from, to) +
           flood(p, r, c + 1, from, to);
}

int largest(Panels p, int changes) {
    if (changes == 0) return flood(p, 0, 0, p[0][0], 0);
    int best = 0;
    for (int k = 1; k <= 6; k++) {
        if (changes == 1 && k != target) continue;
        Panels next = p;
        if (k != p[0][0]) flood(next, 0, 0, p[0][0], k);
        best = max(best, largest(next, changes - 1));
    }
    return best;
}

int main() {
    while (cin >> h >> w >> target && h) {
        Panels p{};
        for (int r = 0; r < h; r++)
            for (int c = 0, k; c < w; c++) cin >> k, p[r][c] = k;
        printf("%d\n", largest(p, 5));
    }
}
