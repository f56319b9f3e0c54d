// Advent of Code 2022, day 12: a breadth-first search for each part.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

static string heights;  // the map inside a frame that is too high to climb
static int width, summit;

static int climb(const vector<int>& starts) {
    vector<int> dist(heights.size(), -1);
    queue<int> open;
    for (int start : starts) {
        dist[start] = 0;
        open.push(start);
    }
    const int sides[4] = {-width, width, -1, 1};
    while (!open.empty()) {
        int here = open.front();
        open.pop();
        if (here == summit) return dist[here];
        for (int side : sides) {
            int next = here + side;
            if (heights[next] > heights[here] + 1 || dist[next] >= 0) continue;
            dist[next] = dist[here] + 1;
            open.push(next);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (string line; cin >> line;) {
        width = line.size() + 2;
        if (heights.empty()) heights.assign(width, '~');
        heights += '~' + line + '~';
    }
    heights.append(width, '~');
    int start = heights.find('S');
    summit = heights.find('E');
    heights[start] = 'a';
    heights[summit] = 'z';
    vector<int> lowest;
    for (int i = 0; i < (int)heights.size(); i++)
        if (heights[i] == 'a') lowest.push_back(i);
    cout << climb({start}) << '\n' << climb(lowest) << '\n';
}
