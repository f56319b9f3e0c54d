#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, years;
    cin >> n >> m >> years;
    vector<int> feed(n * n), soil(n * n, 5);
    for (int& f : feed) cin >> f;
    vector<vector<int>> trees(n * n);
    for (int r, c, age; m--;) cin >> r >> c >> age, trees[(r - 1) * n + c - 1].push_back(age);
    while (years--) {
        for (int p = 0; p < n * n; p++) {
            auto& ages = trees[p];
            sort(ages.begin(), ages.end());
            size_t fed = 0;
            while (fed < ages.size() && soil[p] >= ages[fed]) soil[p] -= ages[fed++]++;
            for (size_t i = fed; i < ages.size(); i++) soil[p] += ages[i] / 2;
            ages.resize(fed);
            soil[p] += feed[p];
        }
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) for (int age : trees[r * n + c]) if (age % 5 == 0)
            for (int y = max(r - 1, 0); y <= min(r + 1, n - 1); y++)
                for (int x = max(c - 1, 0); x <= min(c + 1, n - 1); x++)
                    if (y != r || x != c) trees[y * n + x].push_back(1);
    }
    size_t alive = 0;
    for (auto& ages : trees) alive += ages.size();
    cout << alive << "\n";
}
