#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    while (cin >> n && n) {
        unordered_set<string> seen;
        vector<string> view(4, string(n * n, '-'));
        int lost = 0;
        for (int move = 1; move <= 2 * n; move++) {
            int r, c;
            char sign;
            cin >> r >> c >> sign;
            if (lost) continue;
            r--, c--;
            for (auto& pattern : view) {
                pattern[r * n + c] = sign;
                tie(r, c) = make_pair(c, n - 1 - r);
            }
            if (seen.count(view[0])) lost = move;
            else seen.insert(view.begin(), view.end());
        }
        if (lost) printf("Player %d wins on move %d\n", 1 + lost % 2, lost);
        else puts("Draw");
    }
}
