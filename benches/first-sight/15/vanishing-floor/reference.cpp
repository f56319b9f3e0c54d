// Disappearing Platforms: minimax over every sequence of steps.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C, platform[5][5];

pair<bool, int> outcome(int r, int c, int rivalRow, int rivalCol) {
    if (!platform[r][c]) return {false, 0};
    int quickest = INT_MAX, longest = 0;
    platform[r][c] = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= R || nc < 0 || nc >= C || !platform[nr][nc]) continue;
        auto [rivalWins, length] = outcome(rivalRow, rivalCol, nr, nc);
        if (rivalWins)
            longest = max(longest, length + 1);
        else
            quickest = min(quickest, length + 1);
    }
    platform[r][c] = 1;
    if (quickest < INT_MAX) return {true, quickest};
    return {false, longest};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> R >> C;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) cin >> platform[r][c];
        int ar, ac, br, bc;
        cin >> ar >> ac >> br >> bc;
        cout << outcome(ar, ac, br, bc).second << '\n';
    }
}
