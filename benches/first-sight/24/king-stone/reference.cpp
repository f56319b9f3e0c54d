#include <bits/stdc++.h>
using namespace std;

bool inside(int x, int y) { return x >= 'A' && x <= 'H' && y >= '1' && y <= '8'; }

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        string king, stone, order;
        int N;
        cin >> king >> stone >> N;
        while (N--) {
            cin >> order;
            int dx = 0, dy = 0;
            for (char ch : order) dx += (ch == 'R') - (ch == 'L'), dy += (ch == 'T') - (ch == 'B');
            int x = king[0] + dx, y = king[1] + dy;
            if (!inside(x, y)) continue;
            if (x == stone[0] && y == stone[1]) {
                if (!inside(x + dx, y + dy)) continue;
                stone[0] += dx, stone[1] += dy;
            }
            king[0] = x, king[1] = y;
        }
        printf("%s\n%s\n", king.c_str(), stone.c_str());
    }
}
