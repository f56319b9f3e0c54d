#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, taken[12][12];
vector<pair<int, int>> cores;

// The least (cores without power, length of wire) for the cores from the i-th on.
pair<int, int> wired(size_t i) {
    if (i == cores.size()) return {0, 0};
    auto least = wired(i + 1);
    least.first++;
    auto [r, c] = cores[i];
    const int lengths[] = {r, n - 1 - c, n - 1 - r, c};
    for (int d = 0; d < 4; d++) {
        int length = lengths[d], k = 1;
        while (k <= length && !taken[r + DR[d] * k][c + DC[d] * k]) k++;
        if (k <= length) continue;
        for (k = 1; k <= length; k++) taken[r + DR[d] * k][c + DC[d] * k] = 1;
        auto rest = wired(i + 1);
        rest.second += length;
        least = min(least, rest);
        for (k = 1; k <= length; k++) taken[r + DR[d] * k][c + DC[d] * k] = 0;
    }
    return least;
}

int main() {
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        cin >> n;
        cores.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                cin >> taken[r][c];
                if (taken[r][c] && r > 0 && c > 0 && r < n - 1 && c < n - 1) cores.push_back({r, c});
            }
        printf("#%d %d\n", t, wired(0).second);
    }
}
