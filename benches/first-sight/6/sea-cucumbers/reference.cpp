#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size(), steps = 0;
    for (bool moved = true; moved; steps++) {
        moved = false;
        for (auto& row : g) {
            bool wraps = row[C - 1] == '>' && row[0] == '.';
            for (int c = 0; c + 1 < C; c++)
                if (row[c] == '>' && row[c + 1] == '.') row[c] = '.', row[++c] = '>', moved = true;
            if (wraps) row[C - 1] = '.', row[0] = '>', moved = true;
        }
        auto old = g;
        for (int r = 0; r < R; r++) {
            int n = (r + 1) % R;
            for (int c = 0; c < C; c++)
                if (old[r][c] == 'v' && old[n][c] == '.') g[r][c] = '.', g[n][c] = 'v', moved = true;
        }
    }
    cout << steps << '\n';
}
