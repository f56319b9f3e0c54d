// The 8-puzzle: a breadth-first search for each case, over boards packed four bits to a cell.
#include <bits/stdc++.h>
using namespace std;
using Board = unsigned long long;

static int solve(Board start) {
    const Board goal = 0x087654321;
    const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    unordered_set<Board> seen;
    seen.reserve(1 << 18);
    seen.insert(start);
    vector<pair<Board, int>> queue{{start, 0}};
    for (size_t i = 0; i < queue.size(); i++) {
        auto [board, slides] = queue[i];
        if (board == goal) return slides;
        int gap = 0;
        while (board >> 4 * gap & 15) gap++;
        for (int d = 0; d < 4; d++) {
            int r = gap / 3 + dr[d], c = gap % 3 + dc[d];
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            int from = r * 3 + c;
            Board tile = board >> 4 * from & 15, next = board ^ tile << 4 * from ^ tile << 4 * gap;
            if (seen.insert(next).second) queue.push_back({next, slides + 1});
        }
    }
    return -1;
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        Board start = 0, tile;
        for (int i = 0; i < 9; i++) {
            if (scanf("%llu", &tile) != 1) return 1;
            start |= tile << 4 * i;
        }
        printf("%d\n", solve(start));
    }
}
