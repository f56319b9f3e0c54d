// Advent of Code 2024 day 15, part 1: a push moves only the first box to the far end.
#include <cstdio>
#include <string>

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

int main() {
    string grid;
    int width = 0;
    for (int ch, length = 0; (ch = readChar()) != EOF;) {
        if (ch == '\n') {
            if (length == 0) break;
            width = length;
            length = 0;
        } else if (ch != '\r') {
            grid += char(ch);
            length++;
        }
    }

    int step[128] = {};
    step['^'] = -width;
    step['v'] = width;
    step['<'] = -1;
    step['>'] = 1;
    int robot = grid.find('@');
    grid[robot] = '.';
    for (int ch, turn = 0; (ch = readChar()) != EOF;) {
        int delta = step[ch & 127];
        if (delta == 0) continue;
        int end = robot + delta;
        while (grid[end] == 'O' && !(BUG && end != robot + delta)) end += delta;
        if (grid[end] == '.') {
            robot += delta;
            grid[end] = 'O';
            grid[robot] = '.';
        }
        printf("\nMove %c:\n", ch);
        Board{0, int(grid.size()) / width, width, "%c"}.print(stdout, 1, ++turn, [&](int r, int c) {
            return r * width + c == robot ? '@' : grid[r * width + c];
        });
    }

    long long total = 0;
    for (size_t i = 0; i < grid.size(); i++)
        if (grid[i] == 'O') total += 100 * (i / width) + i % width;
    printf("%lld\n", total);
}
