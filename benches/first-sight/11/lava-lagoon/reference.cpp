#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Order { int dr, dc, metres; };

int main() {
    vector<Order> plan;
    int r = 0, c = 0, top = 0, bottom = 0, left = 0, right = 0, metres;
    for (char way; scanf(" %c %d %*s", &way, &metres) == 2;) {
        Order o{(way == 'D') - (way == 'U'), (way == 'R') - (way == 'L'), metres};
        plan.push_back(o);
        r += o.dr * metres, c += o.dc * metres;
        top = min(top, r), bottom = max(bottom, r), left = min(left, c), right = max(right, c);
    }
    // A rim of open ground, and a blocked frame around that.
    int H = bottom - top + 5, W = right - left + 5;
    vector<char> blocked(H * W);
    for (int i = 0; i < H; i++) blocked[i * W] = blocked[i * W + W - 1] = 1;
    for (int j = 0; j < W; j++) blocked[j] = blocked[(H - 1) * W + j] = 1;
    int p = (2 - top) * W + 2 - left;
    for (Order o : plan)
        for (int i = 0; i < o.metres; i++) blocked[p += o.dr * W + o.dc] = 1;
    int lagoon = (H - 2) * (W - 2);
    queue<int> todo;
    todo.push(W + 1);
    blocked[W + 1] = 1;
    for (; !todo.empty(); todo.pop()) {
        lagoon--;
        p = todo.front();
        for (int q : {p - W, p + W, p - 1, p + 1})
            if (!blocked[q]) blocked[q] = 1, todo.push(q);
    }
    printf("%d\n", lagoon);
}
