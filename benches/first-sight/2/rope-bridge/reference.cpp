#include <bits/stdc++.h>
using namespace std;

static int sign(int x) { return (x > 0) - (x < 0); }

static size_t visited(const vector<pair<char, int>>& pulls, int knots) {
    vector<int> r(knots), c(knots);
    unordered_set<long long> seen{0};
    for (auto [way, steps] : pulls)
        while (steps--) {
            r[0] += (way == 'D') - (way == 'U');
            c[0] += (way == 'R') - (way == 'L');
            for (int i = 1; i < knots; i++) {
                int dr = r[i - 1] - r[i], dc = c[i - 1] - c[i];
                if (abs(dr) < 2 && abs(dc) < 2) break;
                r[i] += sign(dr);
                c[i] += sign(dc);
            }
            seen.insert(r.back() * 1000000007LL + c.back());
        }
    return seen.size();
}

int main() {
    vector<pair<char, int>> pulls;
    char way;
    int steps;
    while (scanf(" %c %d", &way, &steps) == 2) pulls.push_back({way, steps});
    printf("%zu\n%zu\n", visited(pulls, 2), visited(pulls, 10));
}
