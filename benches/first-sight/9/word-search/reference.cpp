// Ceres Search: try the word from every cell in every direction.
#include <bits/stdc++.h>
using namespace std;

static vector<string> g;
static int h, w;

static bool spells(string_view word, int r, int c, int dr, int dc) {
    for (char ch : word) {
        if (r < 0 || r >= h || c < 0 || c >= w || g[r][c] != ch) return false;
        r += dr, c += dc;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (string s; cin >> s;) g.push_back(s);
    h = g.size(), w = g[0].size();
    long long words = 0, crosses = 0;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            if (g[r][c] == 'X') {
                for (int dr = -1; dr <= 1; dr++)
                    for (int dc = -1; dc <= 1; dc++)
                        if (dr || dc) words += spells("XMAS", r, c, dr, dc);
            } else if (g[r][c] == 'A') {
                int arms = 0;
                for (int dr : {-1, 1})
                    for (int dc : {-1, 1}) arms += spells("MAS", r - dr, c - dc, dr, dc);
                crosses += arms == 2;
            }
        }
    printf("%lld\n%lld\n", words, crosses);
}
