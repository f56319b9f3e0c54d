#include <bits/stdc++.h>
using namespace std;

static long long key(int r, int c) { return r * 2000000011LL + c; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, lamps, queries;
        cin >> n >> lamps;
        unordered_set<long long> on;
        unordered_map<int, int> row, col, diag, anti;
        auto add = [&](int r, int c, int d) { row[r] += d, col[c] += d, diag[r - c] += d, anti[r + c] += d; };
        auto lit = [](const unordered_map<int, int>& m, int k) {
            auto it = m.find(k);
            return it != m.end() && it->second > 0;
        };
        while (lamps--) {
            int r, c;
            cin >> r >> c;
            if (on.insert(key(r, c)).second) add(r, c, 1);
        }
        cin >> queries;
        for (int i = 0; i < queries; i++) {
            int r, c;
            cin >> r >> c;
            cout << (i ? " " : "") << (lit(row, r) || lit(col, c) || lit(diag, r - c) || lit(anti, r + c));
            for (int a = r - 1; a <= r + 1; a++)
                for (int b = c - 1; b <= c + 1; b++)
                    if (on.erase(key(a, b))) add(a, b, -1);
        }
        cout << '\n';
    }
}
