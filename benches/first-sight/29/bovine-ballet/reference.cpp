#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    int cases;
    cin >> cases;
    while (cases--) {
        int n, x[] = {0, 1, 0, 1}, y[] = {1, 1, 0, 0}, facing = 0, x0 = 0, x1 = 1, y0 = 0, y1 = 1;
        bool tripped = false;
        string s;
        cin >> n;
        while (n--) {
            cin >> s;
            int f = (s[0] == 'R') * 2 + (s[1] == 'R');
            if (s[2] == 'P') {
                for (int i = 0; i < 4; i++) {
                    int a = x[i] - x[f], b = y[i] - y[f];
                    x[i] = x[f] + b, y[i] = y[f] - a;
                }
                facing = (facing + 1) % 4;
            } else {
                int d = (facing + (s[2] == 'F' ? 0 : s[2] == 'R' ? 1 : s[2] == 'B' ? 2 : 3)) % 4;
                x[f] += dx[d], y[f] += dy[d];
            }
            for (int i = 0; i < 4; i++) {
                if (i != f && x[i] == x[f] && y[i] == y[f]) tripped = true;
                x0 = min(x0, x[i]), x1 = max(x1, x[i]), y0 = min(y0, y[i]), y1 = max(y1, y[i]);
            }
        }
        printf("%d\n", tripped ? -1 : (x1 - x0 + 1) * (y1 - y0 + 1));
    }
}
