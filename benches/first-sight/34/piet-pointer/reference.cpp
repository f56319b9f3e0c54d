#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n;
        cin >> m >> n;
        vector<string> colour(m);
        for (auto& row : colour) cin >> row;
        int w = colour[0].size(), r = 0, c = 0, heading = 0, chooser = 0;
        auto at = [&](int y, int x) { return y < 0 || y >= m || x < 0 || x >= w ? '0' : colour[y][x]; };
        vector<int> seen(m * w * 8);
        for (; n > 0; n--) {
            int& then = seen[(r * w + c) * 8 + heading * 2 + chooser];
            if (then && (n %= then - n) == 0) break;
            then = n;
            int y = r, x = c;
            for (int d : {heading, (heading + (chooser ? 1 : 3)) % 4})
                while (at(y + DR[d], x + DC[d]) == colour[r][c]) y += DR[d], x += DC[d];
            y += DR[heading], x += DC[heading];
            if (at(y, x) != '0') r = y, c = x;
            else if (!chooser) chooser = 1;
            else heading = (heading + 1) % 4, chooser = 0;
        }
        printf("%c\n", colour[r][c]);
    }
}
