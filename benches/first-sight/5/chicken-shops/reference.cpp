#include <bits/stdc++.h>
using namespace std;

int N, M, best = INT_MAX;
vector<pair<int, int>> houses, shops, chosen;

void choose(size_t from) {
    if ((int)chosen.size() == M) {
        int total = 0;
        for (auto [r, c] : houses) {
            int nearest = INT_MAX;
            for (auto [y, x] : chosen) nearest = min(nearest, abs(r - y) + abs(c - x));
            total += nearest;
        }
        best = min(best, total);
        return;
    }
    for (size_t i = from; i < shops.size(); i++) {
        chosen.push_back(shops[i]);
        choose(i + 1);
        chosen.pop_back();
    }
}

int main() {
    cin >> N >> M;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            int v;
            cin >> v;
            if (v == 1) houses.push_back({r, c});
            if (v == 2) shops.push_back({r, c});
        }
    choose(0);
    cout << best << "\n";
}
