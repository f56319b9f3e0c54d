#include <bits/stdc++.h>
using namespace std;

const int R = 10, C = 15;
char ball[C + 2][R + 2];  // by column, then by row from the bottom; 0 is empty
bool seen[C + 2][R + 2];

int measure(int c, int r, char colour) {
    if (ball[c][r] != colour || seen[c][r]) return 0;
    seen[c][r] = true;
    return 1 + measure(c - 1, r, colour) + measure(c + 1, r, colour) + measure(c, r - 1, colour) +
           measure(c, r + 1, colour);
}

void wipe(int c, int r, char colour) {
    if (ball[c][r] != colour) return;
    ball[c][r] = 0;
    wipe(c - 1, r, colour), wipe(c + 1, r, colour), wipe(c, r - 1, colour), wipe(c, r + 1, colour);
}

void settle() {
    int width = 0;
    for (int c = 1; c <= C; c++) {
        char column[R + 2] = {};
        int height = 0;
        for (int r = 1; r <= R; r++)
            if (ball[c][r]) column[++height] = ball[c][r];
        memset(ball[c], 0, sizeof column);
        if (height) memcpy(ball[++width], column, sizeof column);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        for (int r = R; r >= 1; r--) {
            string row;
            cin >> row;
            for (int c = 1; c <= C; c++) ball[c][r] = row[c - 1];
        }
        printf("Game %d:\n\n", game);
        int score = 0, remaining = R * C;
        for (int move = 1;; move++) {
            memset(seen, 0, sizeof seen);
            int most = 1, bc = 0, br = 0;
            for (int c = 1; c <= C; c++)
                for (int r = 1; ball[c][r]; r++) {
                    if (seen[c][r]) continue;
                    int size = measure(c, r, ball[c][r]);
                    if (size > most) most = size, bc = c, br = r;
                }
            if (most < 2) break;
            int points = (most - 2) * (most - 2);
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", move, br, bc, most,
                   ball[bc][br], points);
            score += points, remaining -= most;
            wipe(bc, br, ball[bc][br]);
            settle();
        }
        printf("Final score: %d, with %d balls remaining.\n\n", score + (remaining ? 0 : 1000), remaining);
    }
}
