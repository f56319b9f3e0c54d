#include <bits/stdc++.h>
using namespace std;

using Cell = pair<int, int>;
Cell home;
vector<Cell> milks;
bool taken[10];
int gain, best;

int apart(Cell a, Cell b) { return abs(a.first - b.first) + abs(a.second - b.second); }

void walk(Cell at, int strength, int drunk) {
    if (apart(at, home) <= strength) best = max(best, drunk);
    for (size_t i = 0; i < milks.size(); i++) {
        if (taken[i] || apart(at, milks[i]) > strength) continue;
        taken[i] = true;
        walk(milks[i], strength - apart(at, milks[i]) + gain, drunk + 1);
        taken[i] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, strength, kind;
        cin >> n >> strength >> gain;
        milks.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                cin >> kind;
                if (kind == 1) home = {r, c};
                if (kind == 2) milks.push_back({r, c});
            }
        best = 0;
        walk(home, strength, 0);
        printf("%d\n", best);
    }
}
