// Baekjoon 2583: paint each rectangle, then flood what is left.
#include <algorithm>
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

int main() {
    int m = readInt(), n = readInt(), k = readInt(), w = n + 2;
    vector<char> blank((m + 2) * w, 0);
    for (int y = 1; y <= m; y++) fill_n(&blank[y * w + 1], n, 1);
    while (k--) {
        int x1 = readInt(), y1 = readInt(), x2 = readInt(), y2 = readInt();
        for (int y = y1 + 1; y <= y2; y++) fill_n(&blank[y * w + x1 + 1], x2 - x1, 0);
    }
    vector<int> areas, queue;
    for (int start = 0; start < (m + 2) * w; start++) {
        if (!blank[start]) continue;
        blank[start] = 0;
        queue.assign(1, start);
        for (size_t head = 0; head < queue.size(); head++) {
            int at = queue[head];
            for (int next : {at - w, at + w, at - 1, at + 1}) {
                if (!blank[next]) continue;
                blank[next] = 0;
                queue.push_back(next);
            }
        }
        areas.push_back(queue.size());
    }
    sort(areas.begin(), areas.end());
    printf("%zu\n", areas.size());
    for (size_t i = 0; i < areas.size(); i++) printf(i ? " %d" : "%d", areas[i]);
    puts("");
}
