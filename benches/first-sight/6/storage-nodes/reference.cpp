#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Node { int x, y, size, used, avail; };

int main() {
    if (scanf("%*[^\n] %*[^\n]") == EOF) return 1;
    vector<Node> nodes;
    vector<int> room;
    int W = 0, H = 0;
    Node empty{};
    for (Node n; scanf(" /dev/grid/node-x%d-y%d %dT %dT %dT %*d%%", &n.x, &n.y, &n.size, &n.used, &n.avail) == 5;) {
        nodes.push_back(n);
        room.push_back(n.avail);
        W = max(W, n.x + 2), H = max(H, n.y + 3);
        if (!n.used) empty = n;
    }
    sort(room.begin(), room.end());
    long long pairs = 0;
    int N = W * H;
    vector<char> open(N), seen((size_t)N * N);
    for (auto& n : nodes) {
        if (n.used) pairs += room.end() - lower_bound(room.begin(), room.end(), n.used) - (n.used <= n.avail);
        open[(n.y + 1) * W + n.x] = n.used <= empty.size;
    }
    cout << pairs << '\n';
    vector<pair<int, int>> now{{(empty.y + 1) * W + empty.x, 2 * W - 2}}, next;
    for (int moves = 0; !now.empty(); moves++, now.swap(next), next.clear())
        for (auto [hole, data] : now) {
            if (data == W) return cout << moves << '\n', 0;
            for (int n : {hole - 1, hole + 1, hole - W, hole + W}) {
                int d = n == data ? hole : data;
                if (open[n] && !seen[(size_t)d * N + n]) seen[(size_t)d * N + n] = 1, next.push_back({n, d});
            }
        }
    cout << "-1\n";
}
