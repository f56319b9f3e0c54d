// Marbles to the largest neighbour in O(n^2 + m*t). The grid never changes, so each
// cell's target is found once, and only the surviving marbles are stepped.
#include <cstdio>
#include <vector>

#include "debug.h"
using namespace std;

static int nextChar() {
    static char buffer[1 << 16];
    static size_t at = 0, filled = 0;
    if (at == filled) {
        filled = fread(buffer, 1, sizeof buffer, stdin);
        at = 0;
        if (filled == 0) return EOF;
    }
    return buffer[at++];
}

static long long readInt() {
    int ch = nextChar();
    while (ch != EOF && ch < '0') ch = nextChar();
    long long value = 0;
    for (; ch >= '0'; ch = nextChar()) value = value * 10 + (ch - '0');
    return value;
}

int main() {
    const int n = readInt(), count = readInt();
    const long long seconds = readInt();
    const int width = n + 2;
    vector<int> grid(size_t(width) * width, -1);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) grid[r * width + c] = readInt();

    vector<int> target(grid.size());
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            const int at = r * width + c;
            int best = at - width;
            for (int other : {at + width, at - 1, at + 1})
                if (grid[other] + BUG > grid[best]) best = other;
            target[at] = best;
        }
    }

    vector<int> marbles(count);
    for (int &at : marbles) {
        const int r = readInt(), c = readInt();
        at = r * width + c;
    }

    vector<unsigned char> arrivals(grid.size(), 0);  // at most four per cell
    for (long long second = 0; second < seconds; second++) {
        for (int &at : marbles) {
            at = target[at];
            arrivals[at]++;
        }
        size_t kept = 0;
        for (int at : marbles) {
            if (arrivals[at] == 1) marbles[kept++] = at;
            arrivals[at] = 0;
        }
        marbles.resize(kept);
        vector<char> drawn(grid.size(), '.');
        for (int at : marbles) drawn[at] = 'o';
        fprintf(stderr, "%zu\n", kept);
        Board{1, n, n, "%c"}.print(stderr, 1, second + 1, [&](int r, int c) { return drawn[(r + 1) * width + c + 1]; });
    }
    printf("%zu\n", marbles.size());
}
