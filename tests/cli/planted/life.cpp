// Byte-per-cell double buffer with a one-cell halo that mirrors the opposite edge.
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>

#include "debug.h"
using namespace std;

// Rows are handled in fixed-size blocks so that the loop vectorises at -O2.
constexpr int BLOCK = 16;

static inline void stepBlock(const uint8_t* __restrict up, const uint8_t* __restrict mid,
                             const uint8_t* __restrict down, uint8_t* __restrict out) {
    for (int i = 0; i < BLOCK; i++) {
        uint8_t around = up[i - 1] + up[i] + up[i + 1] + mid[i - 1] + mid[i + 1] +
                         down[i - 1] + down[i] + down[i + 1];
        out[i] = uint8_t(around | mid[i]) == 3;
    }
}

int main() {
    int rows, cols;
    long long generations;
    cin >> rows >> cols >> generations;
    const size_t stride = cols + 2 * BLOCK;
    vector<uint8_t> cur((rows + 2) * stride), next(cur.size());
    string line;
    for (int r = 1; r <= rows; r++) {
        cin >> line;
        for (int c = 0; c < cols; c++) cur[r * stride + c + 1] = line[c] == '#';
    }
    for (int turn = 1; turn <= generations; turn++) {
        uint8_t* from = cur.data();
        uint8_t* to = next.data();
        for (int r = 1; r <= rows; r++) {
            from[r * stride] = BUG ? 0 : from[r * stride + cols];
            from[r * stride + cols + 1] = from[r * stride + 1];
        }
        memcpy(from, from + rows * stride, stride);
        memcpy(from + (rows + 1) * stride, from + stride, stride);
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c += BLOCK) {
                size_t p = r * stride + c;
                stepBlock(from + p - stride, from + p, from + p + stride, to + p);
            }
        }
        cur.swap(next);
        printf("generation %d\n", turn);
        Board{0, rows, cols, "%c"}.print(stdout, 1, turn, [&](int r, int c) { return ".#"[cur[(r + 1) * stride + c + 1]]; });
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 0; c < cols; c++) line[c] = cur[r * stride + c + 1] ? '#' : '.';
        cout << line << '\n';
    }
}
