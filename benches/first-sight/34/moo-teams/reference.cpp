#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> cow(n * n), plot(n * n, -1), area;
    for (int& x : cow) cin >> x;
    auto around = [&](int c, auto visit) {
        if (c >= n) visit(c - n);
        if (c + n < n * n) visit(c + n);
        if (c % n) visit(c - 1);
        if (c % n + 1 < n) visit(c + 1);
    };
    vector<int> open;
    for (int s = 0; s < n * n; s++) {
        if (plot[s] >= 0) continue;
        plot[s] = area.size();
        open = {s};
        for (size_t i = 0; i < open.size(); i++)
            around(open[i], [&](int x) {
                if (plot[x] < 0 && cow[x] == cow[s]) plot[x] = plot[s], open.push_back(x);
            });
        area.push_back(open.size());
    }
    printf("%d\n", *max_element(area.begin(), area.end()));
    unordered_map<long long, unordered_map<int, vector<int>>> touching;
    for (int a = 0; a < n * n; a++)
        around(a, [&](int b) {
            if (cow[a] == cow[b]) return;
            touching[min(cow[a], cow[b]) * 1000003LL + max(cow[a], cow[b])][plot[a]].push_back(plot[b]);
        });
    int largest = 0;
    vector<long long> seen(area.size(), -1);
    for (auto& [team, links] : touching)
        for (auto& entry : links) {
            if (seen[entry.first] == team) continue;
            seen[entry.first] = team;
            open = {entry.first};
            int total = 0;
            for (size_t i = 0; i < open.size(); i++) {
                total += area[open[i]];
                for (int x : links.at(open[i]))
                    if (seen[x] != team) seen[x] = team, open.push_back(x);
            }
            largest = max(largest, total);
        }
    printf("%d\n", largest);
}
