#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return n;
}

int main() {
    const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    long long x = 0, y = 0, firstRepeat = -1;
    int heading = 0;
    unordered_set<long long> visited{0};
    for (int ch; (ch = getchar_unlocked()) != EOF;) {
        if (ch != 'L' && ch != 'R') continue;
        heading = (heading + (ch == 'R' ? 1 : 3)) % 4;
        for (int blocks = readInt(); blocks > 0; blocks--) {
            x += dx[heading];
            y += dy[heading];
            if (firstRepeat < 0 && !visited.insert(x * (1LL << 32) + y).second) firstRepeat = llabs(x) + llabs(y);
        }
    }
    printf("%lld\n%lld\n", llabs(x) + llabs(y), firstRepeat);
}
