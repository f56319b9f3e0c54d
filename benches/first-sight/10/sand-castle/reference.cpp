// Baekjoon 10711: wave by wave, look again only at the neighbours of the cells that have just fallen.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int h, w;
    cin >> h >> w;
    vector<string> sand(h);
    for (auto& row : sand) cin >> row;
    vector<char> queued(h * w);
    vector<pair<int, int>> falling, next;
    auto inside = [&](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; };
    auto examine = [&](int r, int c) {
        if (sand[r][c] == '.' || queued[r * w + c]) return;
        int empty = 0;
        for (int d = 0; d < 8; d++) empty += inside(r + DR[d], c + DC[d]) && sand[r + DR[d]][c + DC[d]] == '.';
        if (empty < sand[r][c] - '0') return;
        queued[r * w + c] = 1;
        next.push_back({r, c});
    };
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) examine(r, c);
    int waves = 0;
    while (!next.empty()) {
        waves++;
        falling.swap(next);
        next.clear();
        for (auto [r, c] : falling) sand[r][c] = '.';
        for (auto [r, c] : falling)
            for (int d = 0; d < 8; d++)
                if (inside(r + DR[d], c + DC[d])) examine(r + DR[d], c + DC[d]);
    }
    cout << waves << '\n';
}
