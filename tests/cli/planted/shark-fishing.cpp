// Shark fishing in O(R*C + C*M). A bouncing shark is a point on a cycle of
// length 2*(len-1), so one second of swimming is a single addition.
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

struct Shark {
    int phase, step, period;  // place on the cycle, advance per second, cycle length
    int base, stride;         // cell = base + stride * (coordinate along its line)
    int cell;                 // column * R + row
    long long size;           // 0 once caught or eaten
};

int main() {
    const int rows = readInt(), cols = readInt(), count = readInt();
    vector<Shark> sharks(count);
    vector<int> owner(size_t(rows) * cols, -1);
    for (int i = 0; i < count; i++) {
        const int r = readInt() - 1, c = readInt() - 1;
        const long long speed = readInt();
        const int dir = readInt();
        const bool vertical = dir <= 2, forward = dir == 2 || dir == 3;
        const int along = vertical ? r : c;
        Shark &s = sharks[i];
        s.size = readInt();
        s.period = 2 * ((vertical ? rows : cols) - 1);
        s.step = speed % s.period;
        s.phase = forward ? along : (s.period - along) % s.period;
        s.base = vertical ? c * rows : r;
        s.stride = vertical ? 1 : rows;
        s.cell = c * rows + r;
        owner[s.cell] = i;
    }

    long long total = 0;
    for (int c = 0; c < cols; c++) {
        for (int r = 0; r < rows; r++) {
            const int i = owner[c * rows + r];
            if (i >= 0) {
                total += sharks[i].size;
                fprintf(stderr, "caught %lld at %d %d\n", sharks[i].size, r + 1, c + 1);
                sharks[i].size = 0;
                break;
            }
        }
        for (const Shark &s : sharks) owner[s.cell] = -1;

        int kept = 0;
        for (Shark s : sharks) {
            if (s.size == 0) continue;
            s.phase += s.step;
            if (s.phase >= s.period) s.phase -= s.period;
            const int along = 2 * s.phase <= s.period ? s.phase : s.period - s.phase;
            s.cell = s.base + s.stride * along;
            int &slot = owner[s.cell];
            if (slot < 0) {
                slot = kept;
                sharks[kept++] = s;
            } else if (BUG || sharks[slot].size < s.size) {
                sharks[slot] = s;
            }
        }
        sharks.resize(kept);
        fprintf(stderr, "--- angler at %d, total %lld ---\n", c + 1, total);
        Board{1, rows, cols, "%6d"}.print(stderr, 1, c + 1, [&](int r, int c) {
            return owner[c * rows + r] < 0 ? 0 : sharks[owner[c * rows + r]].size;
        });
    }
    printf("%lld\n", total);
}
