#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<vector<int>> columns;
    for (string line; getline(cin, line);) {
        istringstream in(line);
        size_t i = 0;
        for (int n; in >> n; i++) {
            if (i == columns.size()) columns.emplace_back();
            columns[i].push_back(n);
        }
    }
    int width = columns.size();
    unordered_map<long long, int> heard;
    for (long long round = 1;; round++) {
        auto &from = columns[(round - 1) % width], &to = columns[round % width];
        int clapper = from.front();
        from.erase(from.begin());
        int length = to.size(), claps = (clapper - 1) % (2 * length);
        to.insert(to.begin() + min(claps, 2 * length - claps), clapper);
        long long shout = 0;
        for (auto& column : columns) {
            for (int n = column.front(); n; n /= 10) shout *= 10;
            shout += column.front();
        }
        if (++heard[shout] == 2024) return printf("%lld\n", shout * round), 0;
    }
}
