// SWEA 2382: move every colony, merging through a per-cell slot index.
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

struct Colony {
    long long count, largest;
    int at, dir;
};

static long long solve(int number) {
    const int FREE = -1, RIM = -2;
    int n = readInt(), hours = readInt(), k = readInt();
    vector<Colony> colonies(k);
    for (Colony &colony : colonies) {
        int r = readInt(), c = readInt();
        colony.at = r * n + c;
        colony.count = readInt();
        colony.dir = readInt() - 1;
    }
    vector<int> slot((size_t)n * n, FREE);
    for (int i = 0; i < n; i++)
        slot[i] = slot[(n - 1) * n + i] = slot[i * n] = slot[i * n + n - 1] = RIM;

    const int step[4] = {-n, n, -1, 1};
    for (int hour = 1; hour <= hours && k > 0; hour++) {
        int kept = 0;
        for (int i = 0; i < k; i++) {
            Colony colony = colonies[i];
            colony.at += step[colony.dir];
            int &here = slot[colony.at];
            if (here == RIM) {
                // A rim cell has one inner neighbour at most, so nothing merges there.
                colony.count /= 2;
                colony.dir ^= 1;
                if (colony.count > 0) colonies[kept++] = colony;
            } else if (here == FREE) {
                colony.largest = colony.count;
                here = kept;
                colonies[kept++] = colony;
            } else {
                Colony &host = colonies[here];
                host.count += colony.count;
                if (colony.count > (BUG ? host.count - colony.count : host.largest)) {
                    host.largest = colony.count;
                    host.dir = colony.dir;
                }
            }
        }
        k = kept;
        for (int i = 0; i < k; i++)
            if (slot[colonies[i].at] != RIM) slot[colonies[i].at] = FREE;
        vector<long long> sizes(n * n);
        for (int i = 0; i < k; i++) sizes[colonies[i].at] = colonies[i].count;
        printf("hour %d\n", hour);
        Board{0, n, n, "%d "}.print(stdout, number, hour, [&](int r, int c) { return sizes[r * n + c]; });
    }

    long long total = 0;
    for (int i = 0; i < k; i++) total += colonies[i].count;
    return total;
}

int main() {
    int cases = readInt();
    for (int t = 1; t <= cases; t++) printf("#%d %lld\n", t, solve(t));
}
