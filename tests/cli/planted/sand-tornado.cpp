#include <cstdio>
#include <vector>

#include "debug.h"
using namespace std;

static int readChar() {
    static char buf[1 << 16];
    static size_t pos = 0, len = 0;
    if (pos == len) {
        len = fread(buf, 1, sizeof buf, stdin);
        pos = 0;
        if (len == 0) return EOF;
    }
    return buf[pos++];
}

static long long readInt() {
    int c = readChar();
    while (c != EOF && c != '-' && (c < '0' || c > '9')) c = readChar();
    bool negative = c == '-';
    if (negative) c = readChar();
    long long x = 0;
    for (; c >= '0' && c <= '9'; c = readChar()) x = x * 10 + (c - '0');
    return negative ? -x : x;
}

int main() {
    int n = readInt();
    int w = n + 4;  // two cells of border collect the lost sand
    vector<long long> sand((size_t)w * w, 0);
    for (int r = 2; r < n + 2; r++)
        for (int c = 2; c < n + 2; c++) sand[r * w + c] = readInt();

    const int step[4] = {-1, w, 1, -w};
    int p = (w / 2) * w + w / 2;
    const int last = 2 * w + 2;
    for (int leg = 0, turn = 0; p != last; leg++) {
        int ahead = step[leg & 3], side = step[(leg + 1) & 3];
        for (int k = leg / 2 + 1; k > 0 && p != last; k--) {
            p += ahead;
            long long s = sand[p];
            long long p1 = s / 100, p2 = s / 50, p5 = s / 20, p7 = BUG ? s / 100 * 7 : s * 7 / 100, p10 = s / 10;
            sand[p] = 0;
            sand[p - ahead + side] += p1;
            sand[p - ahead - side] += p1;
            sand[p + 2 * side] += p2;
            sand[p - 2 * side] += p2;
            sand[p + side] += p7;
            sand[p - side] += p7;
            sand[p + ahead + side] += p10;
            sand[p + ahead - side] += p10;
            sand[p + 2 * ahead] += p5;
            sand[p + ahead] += s - p5 - 2 * (p1 + p2 + p7 + p10);
            fprintf(stderr, "tornado at %d %d\n", p / w - 2, p % w - 2);
            Board{0, n, n, "%5d", 2}.print(stderr, 1, ++turn, [&](int r, int c) { return sand[(r + 2) * w + c + 2]; });
        }
    }
    long long lost = 0;
    for (int r = 0; r < w; r++)
        for (int c = 0; c < w; c++)
            if (r < 2 || r >= n + 2 || c < 2 || c >= n + 2) lost += sand[r * w + c];
    printf("%lld\n", lost);
}
