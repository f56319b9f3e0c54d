#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    for (int test = 1; test <= t; test++) {
        int rows, cols;
        cin >> rows >> cols;
        int n = rows * cols;
        vector<int> skill(n), check(n), listed(n);
        vector<array<int, 4>> next(n);
        long long floor = 0, interest = 0;
        for (int i = 0; i < n; i++) {
            cin >> skill[i];
            floor += skill[i];
            check[i] = i;
            int r = i / cols, c = i % cols;
            next[i] = {r ? i - cols : -1, r + 1 < rows ? i + cols : -1, c ? i - 1 : -1, c + 1 < cols ? i + 1 : -1};
        }
        for (int round = 1;; round++) {
            interest += floor;
            vector<int> beaten;
            for (int i : check) {
                if (!skill[i]) continue;
                int lead = 0;
                for (int j : next[i])
                    if (j >= 0) lead += skill[j] - skill[i];
                if (lead > 0) beaten.push_back(i);
            }
            if (beaten.empty()) break;
            check.clear();
            for (int i : beaten) {
                floor -= skill[i];
                skill[i] = 0;
                for (int d = 0; d < 4; d++) {
                    int j = next[i][d];
                    if (j < 0) continue;
                    next[j][d ^ 1] = next[i][d ^ 1];
                    if (listed[j] != round) listed[j] = round, check.push_back(j);
                }
            }
        }
        printf("Case #%d: %lld\n", test, interest);
    }
}
