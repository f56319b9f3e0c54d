#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int mirror(const vector<unsigned>& v, int smudges) {
    int n = v.size();
    for (int k = 1; k < n; k++) {
        int flaws = 0;
        for (int a = k - 1, b = k; a >= 0 && b < n && flaws <= smudges; a--, b++) flaws += __builtin_popcount(v[a] ^ v[b]);
        if (flaws == smudges) return k;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    long long total[2] = {};
    vector<unsigned> rows, cols;
    for (string s; cin;) {
        rows.clear();
        cols.clear();
        while (getline(cin, s) && !s.empty()) {
            cols.resize(s.size());
            unsigned row = 0;
            for (size_t c = 0; c < s.size(); c++) row = row * 2 + (s[c] == '#'), cols[c] = cols[c] * 2 + (s[c] == '#');
            rows.push_back(row);
        }
        for (int smudges : {0, 1}) {
            int k = mirror(rows, smudges);
            total[smudges] += k ? 100 * k : mirror(cols, smudges);
        }
    }
    cout << total[0] << '\n' << total[1] << '\n';
}
