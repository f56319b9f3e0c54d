// SWEA 2117: count the houses in the diamond of every centre and size.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n, fee;
        cin >> n >> fee;
        vector<vector<int>> house(n, vector<int>(n));
        for (auto& row : house)
            for (int& h : row) cin >> h;
        int most = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                for (int k = 1; k <= n + 1; k++) {
                    int served = 0;
                    for (int r = max(0, y - k + 1); r <= min(n - 1, y + k - 1); r++) {
                        int half = k - 1 - abs(r - y);
                        for (int c = max(0, x - half); c <= min(n - 1, x + half); c++) served += house[r][c];
                    }
                    if (served * fee >= k * k + (k - 1) * (k - 1)) most = max(most, served);
                }
        cout << '#' << t << ' ' << most << '\n';
    }
}
