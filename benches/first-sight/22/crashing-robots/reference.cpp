#include <bits/stdc++.h>
using namespace std;

const int DX[] = {0, 1, 0, -1}, DY[] = {1, 0, -1, 0};
struct Robot { int x, y, d; };

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int a, b, n, m;
        cin >> a >> b >> n >> m;
        vector<int> floor((a + 1) * (b + 1));
        auto at = [&](const Robot& r) -> int& { return floor[r.y * (a + 1) + r.x]; };
        vector<Robot> robots(n + 1);
        for (int i = 1; i <= n; i++) {
            char facing;
            cin >> robots[i].x >> robots[i].y >> facing;
            robots[i].d = string_view("NESW").find(facing);
            at(robots[i]) = i;
        }
        bool crashed = false;
        while (m--) {
            int who, times;
            char what;
            cin >> who >> what >> times;
            if (crashed) continue;
            Robot& r = robots[who];
            if (what != 'F') {
                r.d = (r.d + (what == 'L' ? 3 : 1) * times) % 4;
                continue;
            }
            at(r) = 0;
            while (times-- && !crashed) {
                r.x += DX[r.d], r.y += DY[r.d];
                if (r.x < 1 || r.x > a || r.y < 1 || r.y > b)
                    printf("Robot %d crashes into the wall\n", who), crashed = true;
                else if (at(r))
                    printf("Robot %d crashes into robot %d\n", who, at(r)), crashed = true;
            }
            if (!crashed) at(r) = who;
        }
        if (!crashed) puts("OK");
    }
}
