// Baekjoon 2169: memoised recursion over a cell and the heading with which the robot entered it.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch <= ' ') ch = getchar_unlocked();
    bool negative = ch == '-';
    if (negative) ch = getchar_unlocked();
    int n = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return negative ? -n : n;
}

enum Heading { DOWN, LEFT, RIGHT };
const int UNKNOWN = INT_MIN, DEAD_END = INT_MIN / 2;
static int n, m;
static vector<int> value, memo;

static int richest(int r, int c, Heading heading) {
    if (r == n - 1 && c == m - 1) return value[r * m + c];
    int &known = memo[(r * m + c) * 3 + heading];
    if (known != UNKNOWN) return known;
    int best = DEAD_END;
    if (r + 1 < n) best = max(best, richest(r + 1, c, DOWN));
    if (heading != RIGHT && c > 0) best = max(best, richest(r, c - 1, LEFT));
    if (heading != LEFT && c + 1 < m) best = max(best, richest(r, c + 1, RIGHT));
    return known = best == DEAD_END ? DEAD_END : best + value[r * m + c];
}

int main() {
    n = readInt(), m = readInt();
    value.resize(n * m);
    for (int &v : value) v = readInt();
    memo.assign(n * m * 3, UNKNOWN);
    printf("%d\n", richest(0, 0, DOWN));
}
