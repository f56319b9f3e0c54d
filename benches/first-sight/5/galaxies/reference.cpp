#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> sky;
    for (string s; cin >> s;) sky.push_back(s);
    int R = sky.size(), C = sky[0].size();
    vector<pair<int, int>> galaxies;
    vector<char> usedRow(R), usedCol(C);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (sky[r][c] == '#') galaxies.push_back({r, c}), usedRow[r] = usedCol[c] = 1;
    vector<int> emptyRows, emptyCols;
    for (int r = 0; r < R; r++)
        if (!usedRow[r]) emptyRows.push_back(r);
    for (int c = 0; c < C; c++)
        if (!usedCol[c]) emptyCols.push_back(c);
    for (long long growth : {2, 1000000}) {
        vector<pair<long long, long long>> moved;
        for (auto [r, c] : galaxies) {
            long long y = r, x = c, total = 0;
            for (int e : emptyRows) total += e < r;
            y += total * (growth - 1);
            total = 0;
            for (int e : emptyCols) total += e < c;
            x += total * (growth - 1);
            moved.push_back({y, x});
        }
        long long sum = 0;
        for (size_t i = 0; i < moved.size(); i++)
            for (size_t j = i + 1; j < moved.size(); j++)
                sum += llabs(moved[i].first - moved[j].first) + llabs(moved[i].second - moved[j].second);
        cout << sum << "\n";
    }
}
