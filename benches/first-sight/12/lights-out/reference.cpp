// Baekjoon 14939 with the size in the input: try every first row, then press below each bulb that is still lit.
#include <cstdio>
#include <cstring>

static bool start[32][32], lit[32][32];

static void press(int r, int c) {
    lit[r][c] ^= 1;
    lit[r - 1][c] ^= 1;
    lit[r + 1][c] ^= 1;
    lit[r][c - 1] ^= 1;
    lit[r][c + 1] ^= 1;
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 1; r <= n; r++) {
        char row[32];
        if (scanf("%31s", row) != 1) return 1;
        for (int c = 1; c <= n; c++) start[r][c] = row[c - 1] == 'O';
    }
    int best = -1;
    for (int mask = 0; mask < 1 << n; mask++) {
        memcpy(lit, start, sizeof lit);
        int presses = 0;
        for (int c = 1; c <= n; c++)
            if (mask >> (c - 1) & 1) press(1, c), presses++;
        for (int r = 2; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (lit[r - 1][c]) press(r, c), presses++;
        bool dark = true;
        for (int c = 1; c <= n && dark; c++) dark = !lit[n][c];
        if (dark && (best < 0 || presses < best)) best = presses;
    }
    printf("%d\n", best);
}
