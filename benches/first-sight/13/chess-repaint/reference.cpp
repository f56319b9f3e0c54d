// Baekjoon 1018: count the wrong squares of every 8 by 8 piece.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    int value = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
    return value;
}

int main() {
    int n = readInt(), m = readInt(), width = m + 1;
    vector<char> paint(n * width);
    for (int r = 0; r < n; r++)
        if (scanf("%s", &paint[r * width]) != 1) return 1;
    int best = 64;
    for (int r = 0; r + 8 <= n; r++) {
        for (int c = 0; c + 8 <= m; c++) {
            int wrong = 0;
            for (int i = 0; i < 8; i++)
                for (int j = 0; j < 8; j++) wrong += paint[(r + i) * width + c + j] != ((i + j) % 2 ? 'B' : 'W');
            best = min({best, wrong, 64 - wrong});
        }
    }
    printf("%d\n", best);
}
