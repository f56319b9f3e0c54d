#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size();
    auto wall = [&](int r, int c, int t) { return r >= t && g[r - t][c] == '#'; };
    vector<int> seen(R * C, -1);
    vector<pair<int, int>> now{{R - 1, 0}}, next;
    // Whoever outlasts the walls can walk to the goal.
    for (int t = 0; t < R; t++, now.swap(next), next.clear())
        for (auto [r, c] : now)
            for (int y = max(r - 1, 0); y <= min(r + 1, R - 1); y++)
                for (int x = max(c - 1, 0); x <= min(c + 1, C - 1); x++) {
                    if (seen[y * C + x] == t) continue;
                    seen[y * C + x] = t;
                    if (!wall(y, x, t) && !wall(y, x, t + 1)) next.push_back({y, x});
                }
    cout << !now.empty() << '\n';
}
