#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};
string g[8];
char player;

char other() { return player == 'B' ? 'W' : 'B'; }
bool holds(int r, int c, char disk) { return r >= 0 && r < 8 && c >= 0 && c < 8 && g[r][c] == disk; }

int bracketed(int r, int c, int d) {
    int run = 0;
    for (r += DR[d], c += DC[d]; holds(r, c, other()); r += DR[d], c += DC[d]) run++;
    return holds(r, c, player) ? run : 0;
}

bool legal(int r, int c) {
    if (g[r][c] != '-') return false;
    for (int d = 0; d < 8; d++)
        if (bracketed(r, c, d)) return true;
    return false;
}

bool can_move() {
    for (int r = 0; r < 8; r++)
        for (int c = 0; c < 8; c++)
            if (legal(r, c)) return true;
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 0; t < T; t++) {
        for (auto& row : g) cin >> row;
        cin >> player;
        if (t) puts("");
        for (string command; cin >> command && command != "Q";) {
            if (command == "L") {
                string moves;
                for (int r = 0; r < 8; r++)
                    for (int c = 0; c < 8; c++) {
                        if (!legal(r, c)) continue;
                        if (!moves.empty()) moves += ' ';
                        moves += {'(', char('1' + r), ',', char('1' + c), ')'};
                    }
                puts(moves.empty() ? "No legal move." : moves.c_str());
                continue;
            }
            if (!can_move()) player = other();
            int r = command[1] - '1', c = command[2] - '1';
            for (int d = 0; d < 8; d++)
                for (int i = bracketed(r, c, d); i > 0; i--) g[r + DR[d] * i][c + DC[d] * i] = player;
            g[r][c] = player;
            player = other();
            int black = 0, white = 0;
            for (auto& row : g)
                for (char disk : row) black += disk == 'B', white += disk == 'W';
            printf("Black - %2d White - %2d\n", black, white);
        }
        for (auto& row : g) puts(row.c_str());
    }
}
