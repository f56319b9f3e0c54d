#include <bits/stdc++.h>
using namespace std;

int n, in_row[5], in_col[5];
string leftmost, topmost;
char paper[5][6];

bool fits(int letters, int mark, char clue, int room) {
    if (mark == 3) return (letters & 1) + (letters >> 1 & 1) + (letters >> 2) + room >= 3;
    return letters ? !(letters >> mark & 1) : mark == clue - 'A';
}

bool solve(int r, int c) {
    if (c == n) r++, c = 0;
    if (r == n) return true;
    for (int mark = 0; mark < 4; mark++) {
        if (!fits(in_row[r], mark, leftmost[r], n - 1 - c) || !fits(in_col[c], mark, topmost[c], n - 1 - r)) continue;
        int bit = 1 << mark & 7;
        paper[r][c] = "ABC."[mark];
        in_row[r] ^= bit, in_col[c] ^= bit;
        if (solve(r, c + 1)) return true;
        in_row[r] ^= bit, in_col[c] ^= bit;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n >> leftmost >> topmost;
        memset(in_row, 0, sizeof in_row);
        memset(in_col, 0, sizeof in_col);
        memset(paper, 0, sizeof paper);
        bool solved = solve(0, 0);
        puts(solved ? "Yes" : "No");
        for (int r = 0; solved && r < n; r++) puts(paper[r]);
    }
}
