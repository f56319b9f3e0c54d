#include <bits/stdc++.h>
using namespace std;

struct Marble {
    int r, c, dr, dc, weight;
};

int main() {
    int n, m, t;
    if (scanf("%d %d %d", &n, &m, &t) != 3) return 1;
    vector<Marble> marbles(m), kept;
    for (auto& a : marbles) {
        char d;
        if (scanf("%d %d %c %d", &a.r, &a.c, &d, &a.weight) != 4) return 1;
        a.r--, a.c--;
        a.dr = (d == 'D') - (d == 'U');
        a.dc = (d == 'R') - (d == 'L');
    }
    // Highest number first, so that the first to reach a cell is the one that stays.
    reverse(marbles.begin(), marbles.end());
    vector<int> owner(n * n, -1);
    while (t--) {
        kept.clear();
        for (Marble a : marbles) {
            int r = a.r + a.dr, c = a.c + a.dc;
            if (r < 0 || r >= n || c < 0 || c >= n) a.dr = -a.dr, a.dc = -a.dc;
            else a.r = r, a.c = c;
            int& o = owner[a.r * n + a.c];
            if (o >= 0) kept[o].weight += a.weight;
            else o = kept.size(), kept.push_back(a);
        }
        for (auto& a : kept) owner[a.r * n + a.c] = -1;
        marbles.swap(kept);
    }
    int heaviest = 0;
    for (auto& a : marbles) heaviest = max(heaviest, a.weight);
    printf("%zu %d\n", marbles.size(), heaviest);
}
