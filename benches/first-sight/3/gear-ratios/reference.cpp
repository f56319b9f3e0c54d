#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size();
    long long total = 0, ratios = 0;
    unordered_map<int, vector<long long>> gears;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (!isdigit(g[r][c])) continue;
            int start = c;
            long long value = 0;
            while (c < C && isdigit(g[r][c])) value = value * 10 + g[r][c++] - '0';
            bool part = false;
            for (int y = max(r - 1, 0); y <= min(r + 1, R - 1); y++)
                for (int x = max(start - 1, 0); x <= min(c, C - 1); x++) {
                    if (g[y][x] != '.' && !isdigit(g[y][x])) part = true;
                    if (g[y][x] == '*') gears[y * C + x].push_back(value);
                }
            if (part) total += value;
        }
    for (auto &[at, parts] : gears)
        if (parts.size() == 2) ratios += parts[0] * parts[1];
    printf("%lld\n%lld\n", total, ratios);
}
