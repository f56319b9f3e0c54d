#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, s;
    cin >> n >> s;
    int w = n + 2, start = 0, home = 0;
    string forest(w * w, 'T');
    vector<int> bees(w * w, INT_MAX), open;
    for (int r = 1; r <= n; r++) {
        string row;
        cin >> row;
        forest.replace(r * w + 1, n, row);
    }
    for (int c = 0; c < w * w; c++) {
        if (forest[c] == 'M') start = c;
        if (forest[c] == 'D') home = c;
        if (forest[c] == 'H') bees[c] = 0, open.push_back(c);
    }
    const int D[] = {-w, w, -1, 1};
    for (size_t i = 0; i < open.size(); i++)
        for (int d : D) {
            int c = open[i], x = c + d;
            if (forest[x] != 'T' && forest[x] != 'D' && bees[x] == INT_MAX) bees[x] = bees[c] + 1, open.push_back(x);
        }
    auto escapes = [&](int wait) {
        vector<int> steps(w * w, -1);
        steps[start] = 0;
        open = {start};
        for (size_t i = 0; i < open.size(); i++) {
            int c = open[i];
            if (c == home) return bees[start] > wait;
            for (int d : D) {
                int x = c + d;
                if (forest[x] == 'T' || steps[x] >= 0 || bees[x] <= wait + (steps[c] + 1) / s) continue;
                steps[x] = steps[c] + 1;
                open.push_back(x);
            }
        }
        return false;
    };
    int low = -1, high = n * n;
    while (high - low > 1) {
        int wait = (low + high) / 2;
        (escapes(wait) ? low : high) = wait;
    }
    printf("%d\n", low);
}
