#include <bits/stdc++.h>
using namespace std;

int rows, cols;
vector<int> spaced, broken;
vector<vector<int>> memo;

int most(int r, int before) {
    if (r == rows) return 0;
    int& best = memo[r][before];
    if (best >= 0) return best;
    int barred = broken[r] | before << 1 | before >> 1;
    for (int mask : spaced)
        if (!(mask & barred)) best = max(best, __builtin_popcount(mask) + most(r + 1, mask));
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> rows >> cols;
        spaced.clear();
        for (int mask = 0; mask < 1 << cols; mask++)
            if (!(mask & mask << 1)) spaced.push_back(mask);
        broken.assign(rows, 0);
        for (int& mask : broken) {
            string row;
            cin >> row;
            for (char ch : row) mask = mask * 2 + (ch == '#');
        }
        memo.assign(rows, vector<int>(1 << cols, -1));
        printf("%d\n", most(0, 0));
    }
}
