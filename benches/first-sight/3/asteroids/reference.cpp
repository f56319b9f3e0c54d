#include <bits/stdc++.h>
using namespace std;

int main() {
    int K, R = 0;
    cin >> K;
    vector<pair<int, int>> rocks;
    for (string s; cin >> s; R++)
        for (int c = 0; c < (int)s.size(); c++)
            if (s[c] == '#') rocks.push_back({R, c});
    int best = -1;
    pair<int, int> station;
    for (auto a : rocks) {
        unordered_set<int> seen;
        for (auto b : rocks) {
            if (a == b) continue;
            int y = b.first - a.first, x = b.second - a.second, g = gcd(y, x);
            seen.insert(y / g * 10007 + x / g);
        }
        if ((int)seen.size() > best) best = seen.size(), station = a;
    }
    map<pair<int, int>, vector<pair<int, int>>> lines;
    for (auto b : rocks) {
        if (b == station) continue;
        int y = b.first - station.first, x = b.second - station.second, g = gcd(y, x);
        lines[{y / g, x / g}].push_back({g, b.second * 100 + b.first});
    }
    vector<tuple<int, double, int>> order;
    for (auto &[d, line] : lines) {
        sort(line.begin(), line.end());
        for (int i = 0; i < (int)line.size(); i++) order.push_back({i, -atan2(d.second, d.first), line[i].second});
    }
    sort(order.begin(), order.end());
    printf("%d\n%d\n", best, get<2>(order[K - 1]));
}
