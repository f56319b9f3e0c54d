// Baekjoon 2146: label the islands, then grow them all at once until they touch.
#include <algorithm>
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

constexpr int FRAME = -2, UNLABELLED = -1, SEA = 0;

int main() {
    int n = readInt(), width = n + 2;
    vector<int> owner(width * width, FRAME), dist(width * width, 0), queue;
    queue.reserve(n * n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) owner[r * width + c] = readInt() ? UNLABELLED : SEA;
    const int steps[] = {-width, width, -1, 1};

    int islands = 0;
    size_t head = 0;
    for (int start = 0; start < width * width; start++) {
        if (owner[start] != UNLABELLED) continue;
        owner[start] = ++islands;
        queue.push_back(start);
        while (head < queue.size()) {
            int c = queue[head++];
            for (int step : steps) {
                if (owner[c + step] != UNLABELLED) continue;
                owner[c + step] = islands;
                queue.push_back(c + step);
            }
        }
    }

    // The queue now holds all the land, which is where the second search starts.
    int best = 2 * n;
    for (head = 0; head < queue.size(); head++) {
        int c = queue[head];
        for (int step : steps) {
            int next = c + step;
            if (owner[next] == SEA) {
                owner[next] = owner[c];
                dist[next] = dist[c] + 1;
                queue.push_back(next);
            } else if (owner[next] != FRAME && owner[next] != owner[c]) {
                best = min(best, dist[c] + dist[next]);
            }
        }
    }
    printf("%d\n", best);
}
