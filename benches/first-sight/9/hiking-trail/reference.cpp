// SWEA 1949: backtracking from each highest peak.
#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int c = getchar_unlocked();
    while (c != '-' && c < '0') c = getchar_unlocked();
    bool negative = c == '-';
    if (negative) c = getchar_unlocked();
    int x = 0;
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return negative ? -x : x;
}

static int w, k;
static vector<int> land;
static vector<char> blocked;

static int longest(int p, int level, bool mayDig) {
    blocked[p] = 1;
    int rest = 0;
    for (int q : {p - w, p + w, p - 1, p + 1}) {
        if (blocked[q]) continue;
        if (land[q] < level) rest = max(rest, longest(q, land[q], mayDig));
        else if (mayDig && land[q] - k < level) rest = max(rest, longest(q, level - 1, false));
    }
    blocked[p] = 0;
    return 1 + rest;
}

int main() {
    int cases = readInt();
    for (int t = 1; t <= cases; t++) {
        int n = readInt(), top = 0, best = 0;
        k = readInt();
        w = n + 2;
        land.assign(w * w, 0);
        blocked.assign(w * w, 1);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                top = max(top, land[r * w + c] = readInt());
                blocked[r * w + c] = 0;
            }
        for (int p = 0; p < w * w; p++)
            if (land[p] == top) best = max(best, longest(p, top, true));
        printf("#%d %d\n", t, best);
    }
}
