#include <cstdio>
#include <vector>
using namespace std;

// The open space around 1,1 is promised to lie below this in both coordinates.
const int LIMIT = 512;
static int seen[LIMIT + 1][LIMIT + 1];
struct Place { int x, y, steps; };

int main() {
    const int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
    int T;
    if (scanf("%d", &T) != 1) return 1;
    vector<Place> queue;
    for (int t = 1; t <= T; t++) {
        long long favourite;
        int X, Y, K, fewest = -1, near = 0;
        if (scanf("%lld %d %d %d", &favourite, &X, &Y, &K) != 4) return 1;
        queue.assign(1, {1, 1, 0});
        seen[1][1] = t;
        for (size_t i = 0; i < queue.size(); i++) {
            Place p = queue[i];
            if (p.x == X && p.y == Y) fewest = p.steps;
            near += p.steps <= K;
            for (int d = 0; d < 4; d++) {
                int x = p.x + dx[d], y = p.y + dy[d];
                if (x < 0 || y < 0 || seen[y][x] == t) continue;
                if (__builtin_parityll(x * x + 3 * x + 2 * x * y + y + y * y + favourite)) continue;
                seen[y][x] = t;
                queue.push_back({x, y, p.steps + 1});
            }
        }
        printf("%d %d\n", fewest, near);
    }
}
