#include <bits/stdc++.h>
using namespace std;

const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
const char* OPEN[4] = {"|LJS", "-LFS", "|7FS", "-J7S"};

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int h = g.size(), w = g[0].size(), r = 0, c = 0;
    for (int i = 0; i < h; i++)
        if (g[i].find('S') != string::npos) r = i, c = g[i].find('S');
    auto joined = [&](int y, int x, int d) {
        int ny = y + DR[d], nx = x + DC[d];
        return ny >= 0 && ny < h && nx >= 0 && nx < w && strchr(OPEN[d], g[y][x]) && strchr(OPEN[d ^ 2], g[ny][nx]);
    };
    vector<vector<char>> on(h, vector<char>(w));
    int length = 0, back = -1;
    while (!on[r][c]) {
        on[r][c] = 1;
        int d = 0;
        while (d == back || !joined(r, c, d)) d++;
        r += DR[d], c += DC[d], back = d ^ 2, length++;
    }
    int enclosed = 0;
    for (r = 0; r < h; r++) {
        bool inside = false;
        for (c = 0; c < w; c++) {
            if (!on[r][c]) enclosed += inside;
            else if (joined(r, c, 0)) inside = !inside;
        }
    }
    cout << length / 2 << "\n" << enclosed << "\n";
}
