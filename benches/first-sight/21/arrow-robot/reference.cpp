#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int R, C, entry; cin >> R >> C >> entry && R;) {
        vector<string> g(R);
        for (auto &row : g) cin >> row;
        vector<int> seen(R * C, -1);
        int r = 0, c = entry - 1, steps = 0;
        auto inside = [&] { return r >= 0 && r < R && c >= 0 && c < C; };
        while (inside() && seen[r * C + c] < 0) {
            seen[r * C + c] = steps++;
            char ch = g[r][c];
            r += (ch == 'S') - (ch == 'N');
            c += (ch == 'E') - (ch == 'W');
        }
        if (inside()) {
            int before = seen[r * C + c];
            printf("%d step(s) before a loop of %d step(s)\n", before, steps - before);
        } else {
            printf("%d step(s) to exit\n", steps);
        }
    }
}
