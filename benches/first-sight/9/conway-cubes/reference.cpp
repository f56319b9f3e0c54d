// Conway Cubes: a hash set of active cubes, and a hash map of neighbour counts for each cycle.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

// Linear, so that offsets can be added to packed points.
static ll pack(ll x, ll y, ll z) { return (x * 100003 + y) * 100003 + z; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k;
    cin >> k;
    unordered_set<ll> active;
    int y = 0;
    for (string s; cin >> s; y++)
        for (int x = 0; x < (int)s.size(); x++)
            if (s[x] == '#') active.insert(pack(x, y, 0));

    vector<ll> offsets;
    for (int a = -1; a <= 1; a++)
        for (int b = -1; b <= 1; b++)
            for (int c = -1; c <= 1; c++)
                if (a || b || c) offsets.push_back(pack(a, b, c));

    while (k--) {
        unordered_map<ll, int> neighbours;
        neighbours.reserve(active.size() * 12);
        for (ll p : active)
            for (ll d : offsets) neighbours[p + d]++;
        unordered_set<ll> next;
        next.reserve(active.size() * 2);
        for (auto [p, n] : neighbours)
            if (n == 3 || (n == 2 && active.count(p))) next.insert(p);
        active.swap(next);
    }
    printf("%zu\n", active.size());
}
