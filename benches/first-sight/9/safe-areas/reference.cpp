// Baekjoon 2468: a flood fill for each height of rain.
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

int main() {
    int n = readInt(), w = n + 2, top = 0;
    vector<int> land(w * w, 0), seen(w * w, -1), queue(n * n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) top = max(top, land[r * w + c] = readInt());
    int best = 0;
    for (int rain = 0; rain <= top; rain++) {
        int areas = 0;
        for (int start = 0; start < w * w; start++) {
            if (land[start] <= rain || seen[start] == rain) continue;
            areas++;
            int head = 0, tail = 0;
            queue[tail++] = start;
            seen[start] = rain;
            while (head < tail) {
                int p = queue[head++];
                for (int q : {p - w, p + w, p - 1, p + 1})
                    if (land[q] > rain && seen[q] != rain) {
                        seen[q] = rain;
                        queue[tail++] = q;
                    }
            }
        }
        best = max(best, areas);
    }
    printf("%d\n", best);
}
