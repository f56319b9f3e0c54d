#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
vector<string> g;
int R, C;

int energized(int r0, int c0, int d0) {
    vector<unsigned char> seen(R * C);
    vector<array<int, 3>> q;
    int lit = 0;
    auto visit = [&](int r, int c, int d) {
        if (r < 0 || r >= R || c < 0 || c >= C || seen[r * C + c] >> d & 1) return;
        lit += !seen[r * C + c];
        seen[r * C + c] |= 1 << d;
        q.push_back({r, c, d});
    };
    visit(r0, c0, d0);
    for (size_t i = 0; i < q.size(); i++) {
        auto [r, c, d] = q[i];
        auto go = [&, r = r, c = c](int e) { visit(r + DR[e], c + DC[e], e); };
        char tile = g[r][c];
        if (tile == '/') go(d ^ 1);
        else if (tile == '\\') go(3 - d);
        else if (tile == '|' && d % 2) go(0), go(2);
        else if (tile == '-' && d % 2 == 0) go(1), go(3);
        else go(d);
    }
    return lit;
}

int main() {
    for (string s; cin >> s;) g.push_back(s);
    R = g.size(), C = g[0].size();
    int best = 0;
    for (int r = 0; r < R; r++) best = max({best, energized(r, 0, 1), energized(r, C - 1, 3)});
    for (int c = 0; c < C; c++) best = max({best, energized(0, c, 2), energized(R - 1, c, 0)});
    printf("%d\n%d\n", energized(0, 0, 1), best);
}
