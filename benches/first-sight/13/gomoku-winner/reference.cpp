// Baekjoon 2615, with several cases of any size: measure each line from its first stone.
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

static void solve() {
    int n = readInt(), width = n + 2;
    vector<char> stone(width * width, 0);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) stone[r * width + c] = readInt();
    const int steps[] = {1, width, width + 1, 1 - width};
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            int at = r * width + c, colour = stone[at];
            if (!colour) continue;
            for (int step : steps) {
                if (stone[at - step] == colour) continue;
                int length = 1;
                while (stone[at + length * step] == colour) length++;
                if (length == 5) {
                    printf("%d\n%d %d\n", colour, r, c);
                    return;
                }
            }
        }
    }
    puts("0");
}

int main() {
    for (int cases = readInt(); cases > 0; cases--) solve();
}
