// Gather-style diffusion on a padded grid; the wind loops are precomputed index lists.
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

// Fixed-size blocks let the two inner loops vectorise at -O2.
constexpr int BLOCK = 8;

static inline void shareBlock(const unsigned* __restrict dust, unsigned* __restrict share) {
    for (int i = 0; i < BLOCK; i++) share[i] = BUG && dust[i] <= 5 ? 0 : dust[i] / 5;
}

// `open` is all ones on cells that hold dust and zero on the padding and the purifier.
static inline void spreadBlock(unsigned* __restrict dust, const unsigned* __restrict share,
                               const unsigned* __restrict open, int w) {
    for (int i = 0; i < BLOCK; i++) {
        unsigned s = share[i];
        unsigned in = share[i - 1] + share[i + 1] + share[i - w] + share[i + w];
        unsigned out = (s & open[i - 1]) + (s & open[i + 1]) + (s & open[i - w]) + (s & open[i + w]);
        dust[i] = (dust[i] + in - out) & open[i];
    }
}

int main() {
    const int rows = readInt(), cols = readInt(), seconds = readInt();
    const int w = cols + 1, end = (rows + 1) * w;
    vector<unsigned> dust(end + w + BLOCK), share(dust.size()), open(dust.size());
    int lower = 0;
    for (int r = 1; r <= rows; r++) {
        for (int c = 0; c < cols; c++) {
            int value = readInt();
            if (value < 0) {
                lower = r;
            } else {
                dust[r * w + c] = value;
                open[r * w + c] = ~0u;
            }
        }
    }
    // Each loop is listed against the wind, from the intake to the purifier cell itself.
    vector<int> loops[2];
    for (int k = 0; k < 2; k++) {
        int p = (k ? lower : lower - 1) * w;
        int away = k ? w : -w, height = k ? rows - lower : lower - 2;
        for (int i = 0; i < height; i++) loops[k].push_back(p += away);
        for (int i = 1; i < cols; i++) loops[k].push_back(++p);
        for (int i = 0; i < height; i++) loops[k].push_back(p -= away);
        for (int i = 1; i < cols; i++) loops[k].push_back(--p);
    }
    auto dump = [&](int turn) {
        Board{0, rows, cols, "%d "}.print(stdout, 1, turn, [&](int r, int c) {
            return open[(r + 1) * w + c] ? int(dust[(r + 1) * w + c]) : -1;
        });
        puts("");
    };
    dump(0);
    for (int t = 0; t < seconds; t++) {
        for (int p = w; p < end; p += BLOCK) shareBlock(&dust[p], &share[p]);
        for (int p = w; p < end; p += BLOCK) spreadBlock(&dust[p], &share[p], &open[p], w);
        for (const auto& loop : loops) {
            for (size_t i = 0; i + 1 < loop.size(); i++) dust[loop[i]] = dust[loop[i + 1]];
        }
        dump(t + 1);
    }
    long long total = 0;
    for (unsigned value : dust) total += value;
    printf("%lld\n", total);
}
