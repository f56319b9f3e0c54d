#include <bits/stdc++.h>
using namespace std;

using Cavern = array<array<int, 10>, 10>;

void gain(Cavern& g, int r, int c) {
    if (++g[r][c] != 10) return;
    for (int i = max(r - 1, 0); i <= min(r + 1, 9); i++)
        for (int j = max(c - 1, 0); j <= min(c + 1, 9); j++)
            if (i != r || j != c) gain(g, i, j);
}

int step(Cavern& g) {
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++) gain(g, r, c);
    int flashed = 0;
    for (auto& row : g)
        for (int& e : row)
            if (e > 9) e = 0, flashed++;
    return flashed;
}

int main() {
    for (;;) {
        Cavern g;
        for (auto& row : g) {
            string s;
            if (!(cin >> s)) return 0;
            for (int c = 0; c < 10; c++) row[c] = s[c] - '0';
        }
        Cavern trial = g;
        int total = 0, steps = 1;
        for (int i = 0; i < 100; i++) total += step(trial);
        while (step(g) < 100) steps++;
        printf("%d\n%d\n", total, steps);
    }
}
