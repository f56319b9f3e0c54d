#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n;
char hall[6][6];
vector<pair<int, int>> teachers, spaces;

bool spotted() {
    for (auto [tr, tc] : teachers)
        for (int d = 0; d < 4; d++)
            for (int r = tr + DR[d], c = tc + DC[d]; r >= 0 && r < n && c >= 0 && c < n; r += DR[d], c += DC[d]) {
                if (hall[r][c] == 'O') break;
                if (hall[r][c] == 'S') return true;
            }
    return false;
}

bool hide(size_t from, int obstacles) {
    if (obstacles == 0) return !spotted();
    for (size_t i = from; i < spaces.size(); i++) {
        auto [r, c] = spaces[i];
        hall[r][c] = 'O';
        bool hidden = hide(i + 1, obstacles - 1);
        hall[r][c] = 'X';
        if (hidden) return true;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        teachers.clear(), spaces.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                cin >> hall[r][c];
                if (hall[r][c] == 'T') teachers.push_back({r, c});
                if (hall[r][c] == 'X') spaces.push_back({r, c});
            }
        puts(hide(0, 3) ? "YES" : "NO");
    }
}
