#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    int H, W, N;
    cin >> H >> W >> N;
    vector<string> g(H, string(W, '.'));
    int r = 0, c = 0, d = 0;
    while (N--) {
        if (g[r][c] == '.') g[r][c] = '#', d = (d + 1) % 4;
        else g[r][c] = '.', d = (d + 3) % 4;
        r = (r + DR[d] + H) % H;
        c = (c + DC[d] + W) % W;
    }
    for (auto &row : g) puts(row.c_str());
}
