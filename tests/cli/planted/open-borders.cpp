// Flood fill per day. A new link needs a cell that changed the day before, so only those seed fills.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "debug.h"
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch != '-' && ch < '0') ch = getchar_unlocked();
    bool negative = ch == '-';
    if (negative) ch = getchar_unlocked();
    int value = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
    return negative ? -value : value;
}

int main() {
    const int n = readInt(), low = readInt(), high = readInt();
    const int w = n + 2, OUTSIDE = -1000000000;
    const int step[4] = {-w, -1, 1, w};
    vector<int> people(w * w, OUTSIDE), seenOn(w * w), group(n * n), seeds, changed;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            people[r * w + c] = readInt();
            seeds.push_back(r * w + c);
        }
    }
    for (int day = 1;; day++) {
        changed.clear();
        for (int seed : seeds) {
            if (seenOn[seed] == day) continue;
            seenOn[seed] = day;
            int count = 0;
            long long total = 0;
            group[count++] = seed;
            for (int head = 0; head < count; head++) {
                int p = group[head], here = people[p];
                total += here;
                for (int d : step) {
                    unsigned gap = abs(people[p + d] - here) - low;
                    if (gap < unsigned(high - low + !BUG) && seenOn[p + d] != day) {
                        seenOn[p + d] = day;
                        group[count++] = p + d;
                    }
                }
            }
            if (count == 1) continue;
            // Levelling at once is safe: these cells are never joined again today.
            int mean = total / count;
            for (int i = 0; i < count; i++) {
                if (people[group[i]] != mean) changed.push_back(group[i]);
                people[group[i]] = mean;
            }
        }
        if (changed.empty()) {
            printf("%d\n", day - 1);
            return 0;
        }
        seeds.swap(changed);
        printf("day %d\n", day);
        Board{0, n, n, "%d ", 1}.print(stdout, 1, day, [&](int r, int c) { return people[(r + 1) * w + c + 1]; });
    }
}
