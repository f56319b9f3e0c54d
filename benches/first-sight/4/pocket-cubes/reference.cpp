#include <bits/stdc++.h>
using namespace std;

// A point is packed into one number, 12 bits to an axis.
size_t booted(const vector<string>& slice, int axes) {
    vector<long long> offsets{0};
    long long origin = 0;
    for (int a = 0; a < axes; a++) {
        long long unit = 1LL << 12 * a;
        origin += 8 * unit;
        for (size_t i = 0, n = offsets.size(); i < n; i++) {
            offsets.push_back(offsets[i] - unit);
            offsets.push_back(offsets[i] + unit);
        }
    }
    offsets.erase(offsets.begin());
    unordered_set<long long> active;
    for (size_t r = 0; r < slice.size(); r++)
        for (size_t c = 0; c < slice[r].size(); c++)
            if (slice[r][c] == '#') active.insert(origin + (r << 12) + c);
    for (int cycle = 0; cycle < 6; cycle++) {
        unordered_map<long long, int> near;
        for (long long p : active)
            for (long long d : offsets) near[p + d]++;
        unordered_set<long long> next;
        for (auto [p, n] : near)
            if (n == 3 || (n == 2 && active.count(p))) next.insert(p);
        active.swap(next);
    }
    return active.size();
}

int main() {
    vector<string> slice;
    for (string s; cin >> s;) slice.push_back(s);
    printf("%zu\n%zu\n", booted(slice, 3), booted(slice, 4));
}
