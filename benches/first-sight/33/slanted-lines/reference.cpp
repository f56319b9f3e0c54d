#include <bits/stdc++.h>
using namespace std;

int n, touching[64], undecided[64], toward[64];
char clue[64], drawing[8][8];

int leader(int c) { return toward[c] == c ? c : leader(toward[c]); }

bool possible(int c) {
    int wanted = clue[c] - '0';
    return clue[c] == '.' || (touching[c] <= wanted && wanted <= touching[c] + undecided[c]);
}

bool solve(int r, int c) {
    if (c == n) r++, c = 0;
    if (r == n) return true;
    int s = r * 8 + c;
    for (int slash = 0; slash < 2; slash++) {
        int a = s + slash, b = s + 9 - slash, x = leader(a), y = leader(b);
        if (x == y) continue;
        drawing[r][c] = "\\/"[slash];
        toward[x] = y, touching[a]++, touching[b]++;
        for (int d : {0, 1, 8, 9}) undecided[s + d]--;
        if (possible(s) && possible(s + 1) && possible(s + 8) && possible(s + 9) && solve(r, c + 1)) return true;
        for (int d : {0, 1, 8, 9}) undecided[s + d]++;
        toward[x] = x, touching[a]--, touching[b]--;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        for (int r = 0; r <= n; r++)
            for (int c = 0; c <= n; c++) cin >> clue[r * 8 + c];
        for (int c = 0; c < 64; c++) touching[c] = undecided[c] = 0, toward[c] = c;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                for (int d : {0, 1, 8, 9}) undecided[r * 8 + c + d]++;
        solve(0, 0);
        for (int r = 0; r < n; r++) printf("%.*s\n", n, drawing[r]);
    }
}
