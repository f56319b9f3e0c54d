#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int fewest(int n, int w, int h, int limit, const vector<string>& hall) {
    // A state has one byte for each robot, which is its cell in a 16 by 16 frame.
    bool blocked[256];
    fill(blocked, blocked + 256, true);
    unsigned start = 0;
    int target = 0;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            int p = (r + 1) * 16 + c + 1;
            char ch = hall[r][c];
            blocked[p] = ch == 'W';
            if (ch == 'X') target = p;
            if (isdigit(ch)) start |= unsigned(p) << 8 * (ch - '1');
        }
    unordered_set<unsigned> seen{start};
    vector<unsigned> level{start}, later;
    for (int moves = 1; moves <= limit; moves++) {
        later.clear();
        for (unsigned state : level) {
            for (int i = 0; i < n; i++) blocked[state >> 8 * i & 255] = true;
            for (int i = 0; i < n; i++)
                for (int d = 0; d < 4; d++) {
                    int from = state >> 8 * i & 255, p = from, step = DR[d] * 16 + DC[d];
                    while (!blocked[p + step]) p += step;
                    if (p == from) continue;
                    if (i == 0 && p == target) return moves;
                    unsigned next = state ^ unsigned(from ^ p) << 8 * i;
                    if (seen.insert(next).second) later.push_back(next);
                }
            for (int i = 0; i < n; i++) blocked[state >> 8 * i & 255] = false;
        }
        swap(level, later);
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    for (int n, w, h, limit; cin >> n >> w >> h >> limit;) {
        vector<string> hall(h);
        for (auto& row : hall) cin >> row;
        int moves = fewest(n, w, h, limit, hall);
        if (moves < 0) puts("NO SOLUTION");
        else printf("%d\n", moves);
    }
}
