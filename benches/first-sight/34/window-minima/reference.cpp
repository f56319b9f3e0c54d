#include <bits/stdc++.h>
using namespace std;

vector<int> lows(const vector<int>& xs, int k) {
    vector<int> found;
    deque<int> rising;
    for (int i = 0; i < (int)xs.size(); i++) {
        while (!rising.empty() && xs[rising.back()] >= xs[i]) rising.pop_back();
        rising.push_back(i);
        if (rising.front() <= i - k) rising.pop_front();
        if (i >= k - 1) found.push_back(xs[rising.front()]);
    }
    return found;
}

int main() {
    int n, m, a, b;
    long long g, x, y, z, total = 0;
    if (scanf("%d %d %d %d %lld %lld %lld %lld", &n, &m, &a, &b, &g, &x, &y, &z) != 8) return 1;
    vector<vector<int>> across;
    vector<int> row(m), column(n);
    for (int r = 0; r < n; r++) {
        for (int& h : row) h = g, g = (g * x + y) % z;
        across.push_back(lows(row, b));
    }
    for (int c = 0; c + b <= m; c++) {
        for (int r = 0; r < n; r++) column[r] = across[r][c];
        for (int h : lows(column, a)) total += h;
    }
    printf("%lld\n", total);
}
