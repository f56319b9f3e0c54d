// BOJ 14503: direct simulation on a flat grid.
#include <cstdio>
#include <vector>

#include "debug.h"
using namespace std;

static int readChar() {
    static char buffer[1 << 16];
    static size_t at = 0, size = 0;
    if (at == size) {
        size = fread(buffer, 1, sizeof buffer, stdin);
        at = 0;
        if (size == 0) return EOF;
    }
    return buffer[at++];
}

static long long readInt() {
    int ch = readChar();
    while (ch != EOF && ch < '0') ch = readChar();
    long long value = 0;
    for (; ch >= '0'; ch = readChar()) value = value * 10 + (ch - '0');
    return value;
}

int main() {
    enum : char { DIRTY, WALL, CLEAN };
    int n = readInt(), m = readInt();
    int r = readInt(), c = readInt(), d = readInt();
    vector<char> room((size_t)n * m);
    for (char &cell : room) cell = readInt();

    const int step[4] = {-m, 1, m, -1};
    int at = r * m + c;
    room[at] = CLEAN;
    long long cleaned = 1;
    for (int turn = 1;; turn++) {
        fprintf(stderr, "r=%d c=%d d=%d\n", at / m, at % m, d);
        Board{0, n, m, "%d"}.print(stderr, 1, turn, [&](int r, int c) { return room[r * m + c]; });
        int turns = 0;
        for (; turns < 4; turns++) {
            d = (d + (BUG ? 1 : 3)) & 3;
            if (room[at + step[d]] == DIRTY) break;
        }
        if (turns < 4) {
            at += step[d];
            room[at] = CLEAN;
            cleaned++;
        } else {
            at -= step[d];
            if (room[at] == WALL) break;
        }
    }
    printf("%lld\n", cleaned);
}
