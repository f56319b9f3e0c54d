#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> field(n);
    for (auto& row : field) cin >> row;
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    vector<array<int, 4>> initial(n * m), nearest;
    vector<int> chips, arrow(n * m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (field[r][c] == '.') continue;
            chips.push_back(r * m + c);
            arrow[r * m + c] = string("UDLR").find(field[r][c]);
            for (int d = 0; d < 4; d++) {
                int& found = initial[r * m + c][d] = -1;
                int y = r + DR[d], x = c + DC[d];
                for (; found < 0 && y >= 0 && y < n && x >= 0 && x < m; y += DR[d], x += DC[d])
                    if (field[y][x] != '.') found = y * m + x;
            }
        }
    int top = 0, starts = 0;
    for (int start : chips) {
        nearest = initial;
        int taken = 0;
        for (int c = start; c >= 0; c = nearest[c][arrow[c]], taken++)
            for (int d = 0; d < 4; d++)
                if (nearest[c][d] >= 0) nearest[nearest[c][d]][d ^ 1] = nearest[c][d ^ 1];
        if (taken > top) top = taken, starts = 0;
        starts += taken == top;
    }
    printf("%d %d\n", top, starts);
}
