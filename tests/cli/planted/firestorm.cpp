// Two padded byte grids: rotate from one into the other, melt back.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

#include "debug.h"
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch != '-' && ch < '0') ch = getchar_unlocked();
    bool negative = ch == '-';
    if (negative) ch = getchar_unlocked();
    int value = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
    return negative ? -value : value;
}

// Fixed-size blocks let the melting loop vectorise at -O2.
constexpr int BLOCK = 16;

static inline void meltBlock(const uint8_t* __restrict in, uint8_t* __restrict out, int w) {
    for (int i = 0; i < BLOCK; i++) {
        uint8_t icy = (in[i - 1] != 0) + (in[i + 1] != 0) + (in[i - w] != 0) + (in[i + w] != 0);
        out[i] = in[i] - ((icy < (BUG ? 2 : 3)) & (in[i] != 0));
    }
}

int main() {
    const int n = 1 << readInt(), spells = readInt();
    const int w = n + 1, end = (n + 1) * w;
    vector<uint8_t> ice(end + w + BLOCK), turned(ice.size());
    for (int r = 1; r <= n; r++) {
        for (int c = 0; c < n; c++) ice[r * w + c] = readInt();
    }
    vector<int> columnPart(n);
    for (int q = 0; q < spells; q++) {
        // The source index of a cell is a row term plus a column term.
        const int mask = (1 << readInt()) - 1;
        for (int c = 0; c < n; c++) columnPart[c] = (~c & mask) * w + (c & ~mask);
        const int* offset = columnPart.data();
        for (int r = 0; r < n; r++) {
            const uint8_t* from = &ice[((r & ~mask) + 1) * w + (r & mask)];
            uint8_t* to = &turned[(r + 1) * w];
            for (int c = 0; c < n; c++) to[c] = from[offset[c]];
        }
        for (int p = w; p < end; p += BLOCK) meltBlock(&turned[p], &ice[p], w);
        printf("[after spell %d, side %d]\n", q + 1, mask + 1);
        Board{0, n, n, "%3d,"}.print(stdout, 1, q + 1, [&](int r, int c) { return ice[(r + 1) * w + c]; });
    }
    long long total = 0;
    for (uint8_t amount : ice) total += amount;
    size_t largest = 0;
    vector<int> region;
    for (int seed = w; seed < end; seed++) {
        if (!ice[seed]) continue;
        ice[seed] = 0;
        region.assign(1, seed);
        for (size_t head = 0; head < region.size(); head++) {
            int p = region[head];
            for (int next : {p - w, p - 1, p + 1, p + w}) {
                if (ice[next]) {
                    ice[next] = 0;
                    region.push_back(next);
                }
            }
        }
        largest = max(largest, region.size());
    }
    printf("%lld\n%zu\n", total, largest);
}
