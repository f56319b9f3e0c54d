#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    vector<vector<int>> wall(n + 1, vector<int>(n + 1)), turned = wall;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &wall[r][c]);
    vector<Cell> runners(m);
    for (auto &p : runners) scanf("%d %d", &p.r, &p.c);
    Cell door;
    scanf("%d %d", &door.r, &door.c);
    long long walked = 0;
    while (k--) {
        vector<Cell> left;
        for (Cell p : runners) {
            int dr = (door.r > p.r) - (door.r < p.r), dc = (door.c > p.c) - (door.c < p.c);
            if (dr && !wall[p.r + dr][p.c]) {
                p.r += dr;
                walked++;
            } else if (dc && !wall[p.r][p.c + dc]) {
                p.c += dc;
                walked++;
            }
            if (p.r != door.r || p.c != door.c) left.push_back(p);
        }
        runners.swap(left);
        if (runners.empty()) break;
        int side = n;
        for (Cell p : runners) side = min(side, max(abs(p.r - door.r), abs(p.c - door.c)) + 1);
        auto inside = [&](Cell p, Cell top) {
            return p.r >= top.r && p.r < top.r + side && p.c >= top.c && p.c < top.c + side;
        };
        auto findSquare = [&]() -> Cell {
            for (int r = max(1, door.r - side + 1); r <= door.r && r + side - 1 <= n; r++)
                for (int c = max(1, door.c - side + 1); c <= door.c && c + side - 1 <= n; c++)
                    for (Cell p : runners)
                        if (inside(p, {r, c})) return {r, c};
            return {1, 1};
        };
        Cell top = findSquare();
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) turned[c][side - 1 - r] = max(0, wall[top.r + r][top.c + c] - 1);
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) wall[top.r + r][top.c + c] = turned[r][c];
        auto spun = [&](Cell p) -> Cell { return {top.r + p.c - top.c, top.c + side - 1 - (p.r - top.r)}; };
        for (Cell &p : runners)
            if (inside(p, top)) p = spun(p);
        door = spun(door);
    }
    printf("%lld\n%d %d\n", walked, door.r, door.c);
}
