// Baekjoon 1937: the longest rising path, by memoised depth-first search.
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

static int width;
static vector<int> bamboo, memo;  // The frame has no bamboo, so it is never entered.

static int visits(int c) {
    if (memo[c]) return memo[c];
    int best = 0;
    for (int next : {c - width, c + width, c - 1, c + 1})
        if (bamboo[next] > bamboo[c]) best = max(best, visits(next));
    return memo[c] = best + 1;
}

int main() {
    int n = readInt();
    width = n + 2;
    bamboo.assign(width * width, 0);
    memo.assign(width * width, 0);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) bamboo[r * width + c] = readInt();
    int best = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) best = max(best, visits(r * width + c));
    printf("%d\n", best);
}
