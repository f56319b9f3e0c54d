// BOJ 20056: a list of fireballs plus one accumulator per cell.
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

struct Ball {
    long long mass;
    int r, c, speed, dir;
};

struct Cell {
    long long mass = 0, speed = 0;
    int count = 0, parities = 0;
};

int main() {
    const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
    const int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};
    int n = readInt(), m = readInt(), k = readInt();
    vector<Ball> balls(m), next;
    for (Ball &b : balls) {
        b.r = readInt() - 1;
        b.c = readInt() - 1;
        b.mass = readInt();
        b.speed = readInt();
        b.dir = readInt();
    }
    auto wrap = [n](int x) {
        x += x < 0 ? n : 0;
        return x >= n ? x - n : x;
    };

    vector<Cell> cells((size_t)n * n);
    for (int turn = 1; turn <= k && !balls.empty(); turn++) {
        for (Ball &b : balls) {
            int hop = b.speed % n;
            b.r = wrap(b.r + dr[b.dir] * hop);
            b.c = wrap(b.c + dc[b.dir] * hop);
            Cell &cell = cells[b.r * n + b.c];
            cell.mass += b.mass;
            cell.speed += b.speed;
            cell.count++;
            cell.parities |= 1 << (b.dir & 1);
        }
        next.clear();
        for (const Ball &b : balls) {
            Cell &cell = cells[b.r * n + b.c];
            if (cell.count == 1) {
                next.push_back(b);
            } else if (cell.mass >= 5) {
                int speed = cell.speed / cell.count;
                for (int dir = BUG ? cell.parities != 1 : cell.parities == 3; dir < 8; dir += 2)
                    next.push_back({cell.mass / 5, b.r, b.c, speed, dir});
            }
            cell = Cell();
        }
        balls.swap(next);
        vector<int> crowd(n * n);
        for (const Ball &b : balls) {
            crowd[b.r * n + b.c]++;
            fprintf(stderr, "ball (%d, %d) m=%lld s=%d d=%d\n", b.r + 1, b.c + 1, b.mass, b.speed, b.dir);
        }
        Board{1, n, n, "%d\t"}.print(stderr, 1, turn, [&](int r, int c) { return crowd[r * n + c]; });
        fputs("==========\n", stderr);
    }

    long long total = 0;
    for (const Ball &b : balls) total += b.mass;
    printf("%lld\n", total);
}
