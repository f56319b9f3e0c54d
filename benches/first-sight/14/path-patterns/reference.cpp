#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char pattern[64];
bool blocked[9][9];

int ways(int r, int c, int step) {
    if (r == 7 && c == 1) return step == 48;
    if (step == 48) return 0;
    bool up = blocked[r - 1][c], down = blocked[r + 1][c], left = blocked[r][c - 1], right = blocked[r][c + 1];
    if (up == down && left == right && up != left) return 0;
    blocked[r][c] = true;
    int total = 0;
    for (int d = 0; d < 4; d++) {
        if (pattern[step] != '?' && pattern[step] != "UDLR"[d]) continue;
        if (!blocked[r + DR[d]][c + DC[d]]) total += ways(r + DR[d], c + DC[d], step + 1);
    }
    blocked[r][c] = false;
    return total;
}

int main() {
    if (scanf("%63s", pattern) != 1) return 1;
    for (int i = 0; i < 9; i++) blocked[0][i] = blocked[8][i] = blocked[i][0] = blocked[i][8] = true;
    printf("%d\n", ways(1, 1, 0));
}
