#include <bits/stdc++.h>
using namespace std;

string g[8];

char at(int r, int c) { return r < 0 || r >= 8 || c < 0 || c >= 8 ? '#' : g[r][c]; }

// enemies lists the pawn, knight, bishop, rook and queen.
bool attacked(int r, int c, int forward, const char* enemies) {
    if (at(r + forward, c - 1) == enemies[0] || at(r + forward, c + 1) == enemies[0]) return true;
    static const int KR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, KC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    for (int k = 0; k < 8; k++)
        if (at(r + KR[k], c + KC[k]) == enemies[1]) return true;
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++) {
            if (!dr && !dc) continue;
            int nr = r + dr, nc = c + dc;
            while (at(nr, nc) == '.') nr += dr, nc += dc;
            char piece = at(nr, nc);
            if (piece == enemies[4] || piece == enemies[dr && dc ? 2 : 3]) return true;
        }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int game = 1;; game++) {
        int white = -1, black = -1;
        for (int r = 0; r < 8; r++) {
            if (!(cin >> g[r])) return 0;
            for (int c = 0; c < 8; c++) {
                if (g[r][c] == 'K') white = r * 8 + c;
                if (g[r][c] == 'k') black = r * 8 + c;
            }
        }
        if (white < 0) return 0;
        const char* who = attacked(white / 8, white % 8, -1, "pnbrq")  ? "white"
                          : attacked(black / 8, black % 8, 1, "PNBRQ") ? "black"
                                                                       : "no";
        cout << "Game #" << game << ": " << who << " king is in check.\n";
    }
}
