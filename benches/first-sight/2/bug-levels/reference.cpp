#include <bits/stdc++.h>
using namespace std;

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

static bool at(int m, int r, int c) { return r >= 0 && r < 5 && c >= 0 && c < 5 && (m >> (r * 5 + c) & 1); }
static bool lives(bool bug, int near) { return near == 1 || (near == 2 && !bug); }

int main() {
    int minutes, start = 0;
    cin >> minutes;
    for (int i = 0; i < 25; i++) {
        char ch;
        cin >> ch;
        if (ch == '#') start |= 1 << i;
    }
    set<int> seen;
    int m = start;
    while (seen.insert(m).second) {
        int after = 0;
        for (int i = 0; i < 25; i++) {
            int near = 0;
            for (int d = 0; d < 4; d++) near += at(m, i / 5 + DR[d], i % 5 + DC[d]);
            after |= lives(m >> i & 1, near) << i;
        }
        m = after;
    }
    cout << m << "\n";

    int depth = minutes / 2 + 2;
    vector<int> level(2 * depth + 1);
    level[depth] = start;
    while (minutes--) {
        vector<int> after(level.size());
        for (int l = 1; l < 2 * depth; l++)
            for (int i = 0; i < 25; i++) {
                if (i == 12) continue;
                int near = 0;
                for (int d = 0; d < 4; d++) {
                    int r = i / 5 + DR[d], c = i % 5 + DC[d];
                    if (r < 0 || r > 4 || c < 0 || c > 4)
                        near += at(level[l - 1], 2 + DR[d], 2 + DC[d]);
                    else if (r == 2 && c == 2)
                        for (int k = 0; k < 5; k++)
                            near += at(level[l + 1], DR[d] ? 2 - 2 * DR[d] : k, DC[d] ? 2 - 2 * DC[d] : k);
                    else
                        near += at(level[l], r, c);
                }
                after[l] |= lives(level[l] >> i & 1, near) << i;
            }
        level = after;
    }
    long long total = 0;
    for (int x : level) total += __builtin_popcount(x);
    cout << total << "\n";
}
