#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    vector<string> g;
    for (string row; cin >> row;) g.push_back(row);
    int R = g.size(), C = g[0].size(), start = 0;
    for (int i = 0; i < R * C; i++)
        if (g[i / C][i % C] == 'S') start = i;
    // Indexed by cell, checkpoints passed and heading; 0 is not reached.
    vector<int> highest(R * C * 16), later(R * C * 16);
    for (int d = 0; d < 4; d++) highest[start * 16 + d] = 10000;
    for (int seconds = 0;; seconds++) {
        for (int d = 0; d < 4; d++)
            if (highest[start * 16 + 12 + d] >= 10000) return printf("%d\n", seconds), 0;
        fill(later.begin(), later.end(), 0);
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                for (int k = 0; k < 16; k++) {
                    int altitude = highest[(r * C + c) * 16 + k], passed = k / 4;
                    if (!altitude) continue;
                    for (int d = 0; d < 4; d++) {
                        int nr = r + DR[d], nc = c + DC[d];
                        if ((d ^ 1) == k % 4 || nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
                        char ch = g[nr][nc];
                        if (ch == '#') continue;
                        int& best = later[(nr * C + nc) * 16 + (passed + (passed < 3 && ch == 'A' + passed)) * 4 + d];
                        best = max(best, altitude + (ch == '+' ? 1 : ch == '-' ? -2 : -1));
                    }
                }
        swap(highest, later);
    }
}
