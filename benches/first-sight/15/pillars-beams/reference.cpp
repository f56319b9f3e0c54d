// Pillars and Beams: keeps the parts in a hash set and checks the neighbours of one that is removed.
#include <bits/stdc++.h>
using namespace std;

const int PILLAR = 0, BEAM = 1, SIDE = 1 << 14;
unordered_set<int> parts;

int key(int x, int y, int kind) { return ((x + 2) * SIDE + y + 2) * 2 + kind; }
bool has(int x, int y, int kind) { return parts.count(key(x, y, kind)); }

bool supported(int x, int y, int kind) {
    if (kind == PILLAR) return y == 0 || has(x, y - 1, PILLAR) || has(x, y, BEAM) || has(x - 1, y, BEAM);
    return has(x, y - 1, PILLAR) || has(x + 1, y - 1, PILLAR) || (has(x - 1, y, BEAM) && has(x + 1, y, BEAM));
}

bool soundNear(int x, int y) {
    for (int a = x - 1; a <= x + 1; a++)
        for (int b = y; b <= y + 1; b++)
            for (int kind : {PILLAR, BEAM})
                if (has(a, b, kind) && !supported(a, b, kind)) return false;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, orders;
    cin >> n >> orders;
    while (orders--) {
        int x, y, kind, build;
        cin >> x >> y >> kind >> build;
        if (build) {
            if (supported(x, y, kind)) parts.insert(key(x, y, kind));
        } else if (parts.erase(key(x, y, kind)) && !soundNear(x, y)) {
            parts.insert(key(x, y, kind));
        }
    }
    vector<int> standing(parts.begin(), parts.end());
    sort(standing.begin(), standing.end());
    cout << standing.size() << '\n';
    for (int k : standing) cout << k / 2 / SIDE - 2 << ' ' << k / 2 % SIDE - 2 << ' ' << k % 2 << '\n';
}
