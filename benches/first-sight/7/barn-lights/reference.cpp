#include <cstdio>
#include <vector>
int main() {
    int T;
    if (scanf("%d", &T) != 1) return 1;
    while (T--) {
        int n, m;
        if (scanf("%d %d", &n, &m) != 2) return 1;
        int w = n + 2, total = 1;
        const int step[] = {-w, w, -1, 1};
        std::vector<std::vector<int>> lamps(w * w);
        while (m--) {
            int x, y, a, b;
            if (scanf("%d %d %d %d", &x, &y, &a, &b) != 4) return 1;
            lamps[x * w + y].push_back(a * w + b);
        }
        std::vector<char> lit(w * w), seen(w * w), beside(w * w);
        std::vector<int> queue{w + 1};
        lit[w + 1] = seen[w + 1] = 1;
        auto visit = [&](int c) {
            if (lit[c] && beside[c] && !seen[c]) seen[c] = 1, queue.push_back(c);
        };
        for (size_t i = 0; i < queue.size(); i++) {
            int c = queue[i];
            for (int lamp : lamps[c])
                if (!lit[lamp]) lit[lamp] = 1, total++, visit(lamp);
            for (int d : step) beside[c + d] = 1, visit(c + d);
        }
        printf("%d\n", total);
    }
}
