#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<int>> start(n, vector<int>(m)), a;
    for (auto& row : start)
        for (int& x : row) cin >> x;
    vector<array<int, 3>> turns(k);
    for (auto& [r, c, radius] : turns) cin >> r >> c >> radius, r--, c--;
    vector<int> order(k);
    iota(order.begin(), order.end(), 0);
    int best = INT_MAX;
    do {
        a = start;
        for (int t : order) {
            auto [r, c, radius] = turns[t];
            for (int s = 1; s <= radius; s++) {
                int top = r - s, bottom = r + s, left = c - s, right = c + s, corner = a[top][left];
                for (int i = top; i < bottom; i++) a[i][left] = a[i + 1][left];
                for (int j = left; j < right; j++) a[bottom][j] = a[bottom][j + 1];
                for (int i = bottom; i > top; i--) a[i][right] = a[i - 1][right];
                for (int j = right; j > left; j--) a[top][j] = a[top][j - 1];
                a[top][left + 1] = corner;
            }
        }
        for (auto& row : a) best = min(best, accumulate(row.begin(), row.end(), 0));
    } while (next_permutation(order.begin(), order.end()));
    cout << best << '\n';
}
