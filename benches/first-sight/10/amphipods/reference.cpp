// Amphipods: Dijkstra over burrows. A state is a string of the 11 hallway cells, then each room from the top.
#include <bits/stdc++.h>
using namespace std;

static const int ENERGY[4] = {1, 10, 100, 1000}, STOPS[7] = {0, 1, 3, 5, 7, 9, 10};

static int solve(const string& start, int depth) {
    string goal(11, '.');
    for (int k = 0; k < 4; k++) goal.append(depth, 'A' + k);
    unordered_map<string, int> best{{start, 0}};
    using Item = pair<int, const pair<const string, int>*>;
    priority_queue<Item, vector<Item>, greater<>> heap;
    heap.push({0, &*best.begin()});
    while (!heap.empty()) {
        int cost = heap.top().first;
        auto entry = heap.top().second;
        heap.pop();
        if (cost > entry->second) continue;
        string s = entry->first;
        if (s == goal) return cost;
        auto walk = [&](int a, int b, int steps) {
            int total = cost + steps * ENERGY[s[a] - 'A'];
            swap(s[a], s[b]);
            auto [it, fresh] = best.try_emplace(s, total);
            if (fresh || total < it->second) {
                it->second = total;
                heap.push({total, &*it});
            }
            swap(s[a], s[b]);
        };
        auto clear = [&](int from, int to) {
            for (int step = from < to ? 1 : -1; from != to;)
                if (s[from += step] != '.') return false;
            return true;
        };
        for (int k = 0; k < 4; k++) {
            int door = 2 + 2 * k, room = 11 + k * depth, empty = 0;
            bool strangers = false;
            for (int i = 0; i < depth; i++) {
                if (s[room + i] == '.') empty++;
                else if (s[room + i] != 'A' + k) strangers = true;
            }
            for (int h : STOPS) {
                if (strangers) {
                    if (clear(door, h)) walk(room + empty, h, abs(h - door) + empty + 1);
                } else if (s[h] == 'A' + k && clear(h, door)) {
                    walk(h, room + empty - 1, abs(h - door) + empty);
                }
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int depth;
        cin >> depth >> ws;
        vector<string> rows(depth + 3);
        for (auto& row : rows) getline(cin, row);
        string start = rows[1].substr(1, 11);
        for (int k = 0; k < 4; k++)
            for (int i = 0; i < depth; i++) start += rows[2 + i][3 + 2 * k];
        printf("%d\n", solve(start, depth));
    }
}
