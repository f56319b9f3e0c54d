// SWEA 1953: a breadth-first search, cut off after L hours.
#include <cstdio>
#include <vector>
using namespace std;

static int read_number() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + ch - '0';
    return n;
}

int main() {
    // The bits are up, down, left and right, so d ^ 1 is the opposite of d.
    const unsigned char OPENINGS[8] = {0, 15, 3, 12, 9, 10, 6, 5};
    int T = read_number();
    for (int test = 1; test <= T; test++) {
        int N = read_number(), M = read_number(), R = read_number(), C = read_number(), L = read_number();
        const int W = M + 2, step[4] = {-W, W, -1, 1};
        vector<unsigned char> open((N + 2) * W);
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) open[r * W + c] = OPENINGS[read_number()];
        vector<int> hour(open.size()), queue{(R + 1) * W + C + 1};
        hour[queue[0]] = 1;
        for (size_t head = 0; head < queue.size(); head++) {
            int here = queue[head];
            if (hour[here] == L) break;
            for (int d = 0; d < 4; d++) {
                int next = here + step[d];
                if (!(open[here] >> d & 1) || !(open[next] >> (d ^ 1) & 1) || hour[next]) continue;
                hour[next] = hour[here] + 1;
                queue.push_back(next);
            }
        }
        printf("#%d %zu\n", test, queue.size());
    }
}
