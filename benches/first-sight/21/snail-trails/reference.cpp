#include <bits/stdc++.h>
using namespace std;

const int W = 128;
char g[W * W];

int longest(int start, int step) {
    int end = start, length = 0;
    while (g[end + step] == '.') end += step, g[end] = 'o', length++;
    int more = 0;
    if (length && g[end + step] == '#') {
        int side = abs(step) == 1 ? W : 1;
        more = max(longest(end, side), longest(end, -side));
    }
    for (; end != start; end -= step) g[end] = '.';
    return length + more;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        int N, B;
        cin >> N >> B;
        memset(g, '#', sizeof g);
        for (int r = 1; r <= N; r++) memset(g + r * W + 1, '.', N);
        while (B--) {
            char letter;
            int row;
            cin >> letter >> row;
            g[row * W + letter - 'A' + 1] = '#';
        }
        g[W + 1] = 'o';
        printf("%d\n", 1 + max(longest(W + 1, 1), longest(W + 1, W)));
    }
}
