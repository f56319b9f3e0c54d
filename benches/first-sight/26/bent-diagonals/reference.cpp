#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 1, -1}, DC[] = {1, 1, -1, -1};
int R, C;
vector<int> value, memo;

bool holds(int r, int c, int wanted) { return r >= 0 && r < R && c >= 0 && c < C && value[r * C + c] == wanted; }

int longest(int r, int c, int d, bool mayTurn) {
    int& known = memo[((r * C + c) * 4 + d) * 2 + mayTurn];
    if (known) return known;
    int wanted = value[r * C + c] == 2 ? 0 : 2, rest = 0, e = (d + 1) % 4;
    if (holds(r + DR[d], c + DC[d], wanted)) rest = longest(r + DR[d], c + DC[d], d, mayTurn);
    if (mayTurn && holds(r + DR[e], c + DC[e], wanted)) rest = max(rest, longest(r + DR[e], c + DC[e], e, false));
    return known = 1 + rest;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    for (cin >> T; T--;) {
        cin >> R >> C;
        value.resize(R * C);
        for (int& v : value) cin >> v;
        memo.assign(R * C * 8, 0);
        int best = 0;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                if (value[r * C + c] == 1)
                    for (int d = 0; d < 4; d++) best = max(best, longest(r, c, d, true));
        printf("%d\n", best);
    }
}
