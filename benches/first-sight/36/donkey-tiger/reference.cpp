#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

struct Beast {
    int n, veer, r, c, d;
    vector<char> been;
    Beast(int n, int veer) : n(n), veer(veer), been(n * n) { cin >> r >> c >> d; }
    bool step() {
        been[r * n + c] = 1;
        for (int e : {d, (d + veer) % 4}) {
            int y = r + DR[e], x = c + DC[e];
            if (y < 0 || y >= n || x < 0 || x >= n || been[y * n + x]) continue;
            r = y, c = x, d = e;
            return true;
        }
        return false;
    }
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    while (cin >> n && n) {
        Beast donkey(n, 1), tiger(n, 3);
        bool running = true;
        while (running && (donkey.r != tiger.r || donkey.c != tiger.c)) running = donkey.step() | tiger.step();
        if (running) printf("%d %d\n", donkey.r, donkey.c);
        else puts("-1");
    }
}
