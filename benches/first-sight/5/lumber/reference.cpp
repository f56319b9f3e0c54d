#include <bits/stdc++.h>
using namespace std;

using Land = vector<string>;

Land minute(const Land& g) {
    int R = g.size(), C = g[0].size();
    Land next = g;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            int trees = 0, yards = 0;
            for (int y = max(r - 1, 0); y <= min(r + 1, R - 1); y++)
                for (int x = max(c - 1, 0); x <= min(c + 1, C - 1); x++)
                    if (y != r || x != c) trees += g[y][x] == '|', yards += g[y][x] == '#';
            if (g[r][c] == '.' && trees >= 3) next[r][c] = '|';
            if (g[r][c] == '|' && yards >= 3) next[r][c] = '#';
            if (g[r][c] == '#' && (!yards || !trees)) next[r][c] = '.';
        }
    return next;
}

long long value(const Land& g) {
    long long trees = 0, yards = 0;
    for (auto& row : g)
        for (char ch : row) trees += ch == '|', yards += ch == '#';
    return trees * yards;
}

int main() {
    Land g;
    for (string s; cin >> s;) g.push_back(s);
    for (int t = 0; t < 10; t++) g = minute(g);
    cout << value(g) << "\n";
    const int end = 1000000000;
    map<Land, int> seen;
    int t = 10;
    for (; seen.emplace(g, t).second; t++) g = minute(g);
    for (int left = (end - t) % (t - seen[g]); left > 0; left--) g = minute(g);
    cout << value(g) << "\n";
}
