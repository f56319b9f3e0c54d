// Baekjoon 2151: a 0-1 breadth-first search over a cell and the heading of the light.
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    int w = n + 2;
    string house(w * w, '*'), row;
    for (int r = 1; r <= n; r++) {
        cin >> row;
        house.replace(r * w + 1, n, row);
    }
    int from = house.find('#'), to = house.rfind('#');
    const int step[4] = {-w, 1, w, -1};
    vector<int> dist(w * w * 4, INT_MAX);
    deque<pair<int, int>> queue;
    for (int d = 0; d < 4; d++) {
        dist[from * 4 + d] = 0;
        queue.push_back({from * 4 + d, 0});
    }
    while (!queue.empty()) {
        auto [state, cost] = queue.front();
        queue.pop_front();
        if (cost > dist[state]) continue;
        int at = state / 4, d = state % 4;
        if (at == to) {
            cout << cost << '\n';
            return 0;
        }
        auto go = [&](int heading, int extra) {
            int next = at + step[heading], after = next * 4 + heading;
            if (house[next] == '*' || dist[after] <= cost + extra) return;
            dist[after] = cost + extra;
            if (extra) queue.push_back({after, cost + 1});
            else queue.push_front({after, cost});
        };
        go(d, 0);
        if (house[at] == '!') {
            go((d + 1) % 4, 1);
            go((d + 3) % 4, 1);
        }
    }
    return 1;
}
