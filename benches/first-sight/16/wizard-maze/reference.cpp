#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int H, W, sr, sc, tr, tc;
    cin >> H >> W >> sr >> sc >> tr >> tc;
    sr--, sc--, tr--, tc--;
    vector<string> maze(H);
    for (auto& row : maze) cin >> row;
    vector<int> best(H * W, INT_MAX);
    deque<array<int, 3>> queue{{0, sr, sc}};
    best[sr * W + sc] = 0;
    while (!queue.empty()) {
        auto [spells, r, c] = queue.front();
        queue.pop_front();
        if (spells > best[r * W + c]) continue;
        if (r == tr && c == tc) return printf("%d\n", spells), 0;
        for (int nr = max(r - 2, 0); nr <= min(r + 2, H - 1); nr++)
            for (int nc = max(c - 2, 0); nc <= min(c + 2, W - 1); nc++) {
                if (maze[nr][nc] == '#') continue;
                int cost = abs(nr - r) + abs(nc - c) != 1;
                if (spells + cost >= best[nr * W + nc]) continue;
                best[nr * W + nc] = spells + cost;
                if (cost) queue.push_back({spells + 1, nr, nc});
                else queue.push_front({spells, nr, nc});
            }
    }
    puts("-1");
}
