#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return n;
}

int main() {
    int n = readInt(), m = readInt(), rounds = readInt();
    vector<int> height(n * m);
    for (int& h : height) h = readInt();
    string state(n * m, 'S');
    long long score = 0;
    while (rounds--) {
        int r = readInt() - 1, c = readInt() - 1, way;
        do way = getchar_unlocked();
        while (isspace(way));
        int dr = (way == 'S') - (way == 'N'), dc = (way == 'E') - (way == 'W');
        for (int remaining = 1; remaining > 0 && r >= 0 && r < n && c >= 0 && c < m; remaining--, r += dr, c += dc) {
            int i = r * m + c;
            if (state[i] == 'S') state[i] = 'F', score++, remaining = max(remaining, height[i]);
        }
        r = readInt() - 1, c = readInt() - 1;
        state[r * m + c] = 'S';
    }
    printf("%lld\n", score);
    for (int i = 0; i < n * m; i++) {
        putchar_unlocked(state[i]);
        putchar_unlocked(i % m == m - 1 ? '\n' : ' ');
    }
}
