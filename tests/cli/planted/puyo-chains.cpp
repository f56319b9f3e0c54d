// Column-major board, bottom first. Only pieces that have just fallen seed a flood fill.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "debug.h"
using namespace std;

int main() {
    vector<string> lines;
    for (string line; cin >> line;) lines.push_back(line);
    const int rows = lines.size(), cols = lines[0].size(), h = rows + 2;
    const int step[4] = {-h, -1, 1, h};
    vector<char> board((cols + 2) * h);
    vector<int> seenOn(board.size()), group(rows * cols);
    // Per column: first moved cell, one past the top piece, lowest cell emptied this round.
    vector<int> moved(cols + 1), top(cols + 1), gap(cols + 1);
    for (int c = 1; c <= cols; c++) {
        moved[c] = top[c] = c * h + 1;
        for (int r = rows - 1; r >= 0; r--) {
            if (lines[r][c - 1] != '.') board[top[c]++] = lines[r][c - 1];
        }
    }
    for (int round = 1;; round++) {
        bool popped = false;
        gap = top;
        for (int c = 1; c <= cols; c++) {
            for (int seed = moved[c]; seed < top[c]; seed++) {
                if (seenOn[seed] == round) continue;
                seenOn[seed] = round;
                const char colour = board[seed];
                int count = 0;
                group[count++] = seed;
                for (int head = 0; head < count; head++) {
                    for (int d : step) {
                        int q = group[head] + d;
                        if (board[q] == colour && seenOn[q] != round) {
                            seenOn[q] = round;
                            group[count++] = q;
                        }
                    }
                }
                if (count < 4 || (BUG && popped)) continue;
                printf("pop %c x%d\n", colour, count);
                popped = true;
                for (int i = 0; i < count; i++) {
                    board[group[i]] = 0;
                    gap[group[i] / h] = min(gap[group[i] / h], group[i]);
                }
            }
        }
        if (!popped) {
            cout << round - 1 << '\n';
            return 0;
        }
        for (int c = 1; c <= cols; c++) {
            int to = moved[c] = gap[c];
            for (int p = gap[c]; p < top[c]; p++) {
                char piece = board[p];
                board[p] = 0;
                board[to] = piece;
                to += piece != 0;
            }
            top[c] = to;
        }
        Board{0, rows, cols, "%c "}.print(stdout, 1, round, [&](int r, int c) {
            return board[(c + 1) * h + rows - r] ? board[(c + 1) * h + rows - r] : '.';
        });
    }
}
