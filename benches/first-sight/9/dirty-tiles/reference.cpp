// Baekjoon 4991: BFS over a cell and the set of tiles cleaned.
#include <bits/stdc++.h>
using namespace std;

static int solve(int W, int H) {
    int w = W + 2, size = (H + 2) * w, dirty = 0, start = 0;
    vector<char> room(size, 'x');
    vector<int> bit(size, 0);
    for (int r = 1; r <= H; r++) {
        if (scanf("%s", &room[r * w + 1]) != 1) exit(1);
        room[r * w + W + 1] = 'x';
    }
    for (int p = 0; p < size; p++) {
        if (room[p] == '*') bit[p] = 1 << dirty++;
        if (room[p] == 'o') start = p;
    }
    vector<char> seen((size_t)size << dirty, 0);
    vector<pair<int, int>> now{{start, 0}}, later;
    seen[start] = 1;
    for (int moves = 0; !now.empty(); moves++) {
        for (auto [p, mask] : now) {
            if (mask == (1 << dirty) - 1) return moves;
            for (int q : {p - w, p + w, p - 1, p + 1}) {
                int cleaned = mask | bit[q];
                if (room[q] == 'x' || seen[cleaned * size + q]) continue;
                seen[cleaned * size + q] = 1;
                later.push_back({q, cleaned});
            }
        }
        now.swap(later);
        later.clear();
    }
    return -1;
}

int main() {
    int W, H;
    while (scanf("%d %d", &W, &H) == 2 && W) printf("%d\n", solve(W, H));
}
