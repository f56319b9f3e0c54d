#include <bits/stdc++.h>
using namespace std;

struct Rabbit {
    int r, c, way, speed, period;
};

int main() {
    ios::sync_with_stdio(false);
    const int DR[] = {-1, 0, 1, 0}, DC[] = {0, -1, 0, 1};
    for (int n; cin >> n && n;) {
        Rabbit both[2] = {{1, 1, 0, 0, 0}, {n, n, 0, 0, 0}};
        for (auto &b : both) {
            char way;
            cin >> way >> b.speed >> b.period;
            b.way = string("NWSE").find(way);
        }
        int hours;
        cin >> hours;
        for (int hour = 1; hour <= hours; hour++) {
            for (auto &b : both) {
                b.r += DR[b.way] * b.speed, b.c += DC[b.way] * b.speed;
                for (int *at : {&b.r, &b.c}) {
                    if (*at < 1) *at = 2 - *at, b.way ^= 2;
                    if (*at > n) *at = 2 * n - *at, b.way ^= 2;
                }
            }
            if (both[0].r == both[1].r && both[0].c == both[1].c) swap(both[0].way, both[1].way);
            else
                for (auto &b : both)
                    if (hour % b.period == 0) b.way = (b.way + 1) % 4;
        }
        for (auto &b : both) cout << b.r << ' ' << b.c << '\n';
    }
}
