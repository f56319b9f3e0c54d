// Baekjoon 1726: breadth-first search over cell and heading.
#include <cstdio>
#include <vector>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    int value = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
    return value;
}

int main() {
    int m = readInt(), n = readInt(), width = n + 2;
    vector<char> blocked((m + 2) * width, 1);
    for (int r = 1; r <= m; r++)
        for (int c = 1; c <= n; c++) blocked[r * width + c] = readInt();
    auto readState = [&] {
        int r = readInt(), c = readInt(), d = readInt();
        return (r * width + c) * 4 + d - 1;
    };
    int start = readState(), target = readState();
    const int steps[] = {1, -1, width, -width};

    vector<int> dist(blocked.size() * 4, -1), queue;
    queue.reserve(dist.size());
    dist[start] = 0;
    queue.push_back(start);
    for (size_t head = 0; head < queue.size() && dist[target] < 0; head++) {
        int state = queue[head], c = state / 4, d = state % 4;
        auto visit = [&](int next) {
            if (dist[next] >= 0) return;
            dist[next] = dist[state] + 1;
            queue.push_back(next);
        };
        for (int k = 1; k <= 3 && !blocked[c + steps[d] * k]; k++) visit((c + steps[d] * k) * 4 + d);
        visit(state ^ 2);  // Headings 0 and 1 are east and west, 2 and 3 south and north.
        visit(state ^ 3);
    }
    printf("%d\n", dist[target]);
}
