#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int digit[4][4];
unordered_set<int> written;

void walk(int r, int c, int before, int remaining) {
    int value = before * 10 + digit[r][c];
    if (remaining == 0) {
        written.insert(value);
        return;
    }
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4) walk(nr, nc, value, remaining - 1);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        for (auto& row : digit)
            for (int& x : row) cin >> x;
        written.clear();
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) walk(r, c, 0, 6);
        printf("#%d %zu\n", t, written.size());
    }
}
