#include <bits/stdc++.h>
using namespace std;

static int bit(char ch) { return ch >= 'A' && ch <= 'Z' ? 1 << (ch - 'A') : 0; }
static char only(int mask) { return __builtin_popcount(mask) == 1 ? 'A' + __builtin_ctz(mask) : 0; }

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int h = g.size(), w = g[0].size();
    const int rim[] = {0, 1, 6, 7};
    for (bool changed = true; changed;) {
        changed = false;
        for (int top = 0; top + 8 <= h; top += 6)
            for (int left = 0; left + 8 <= w; left += 6) {
                for (int r = top + 2; r < top + 6; r++)
                    for (int c = left + 2; c < left + 6; c++) {
                        if (g[r][c] != '.') continue;
                        int row = 0, col = 0;
                        for (int i : rim) row |= bit(g[r][left + i]), col |= bit(g[top + i][c]);
                        if (char rune = only(row & col)) g[r][c] = rune, changed = true;
                    }
                for (int r = top + 2; r < top + 6; r++)
                    for (int c = left + 2; c < left + 6; c++) {
                        if (g[r][c] != '.') continue;
                        int clues = 0, used = 0, unknown = 0;
                        char* hidden = nullptr;
                        for (int i : rim)
                            for (char* p : {&g[r][left + i], &g[top + i][c]}) {
                                clues |= bit(*p);
                                if (*p == '?') unknown++, hidden = p;
                            }
                        for (int i = 2; i < 6; i++) used |= bit(g[r][left + i]) | bit(g[top + i][c]);
                        char rune = only(clues & ~used);
                        if (unknown == 1 && rune) g[r][c] = *hidden = rune, changed = true;
                    }
            }
    }
    long long total = 0;
    for (int top = 0; top + 8 <= h; top += 6)
        for (int left = 0; left + 8 <= w; left += 6) {
            int power = 0;
            bool filled = true;
            for (int i = 0; i < 16; i++) {
                char ch = g[top + 2 + i / 4][left + 2 + i % 4];
                filled &= ch != '.';
                power += (i + 1) * (ch - 'A' + 1);
            }
            if (filled) total += power;
        }
    printf("%lld\n", total);
}
