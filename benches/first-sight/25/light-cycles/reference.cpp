#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    int R, C;
    cin >> R >> C;
    vector<string> g(R);
    for (auto &row : g) cin >> row;
    vector<array<bool, 4>> lit(R * C);
    vector<int> lengths;
    for (int start = 0; start < R * C * 4; start++) {
        int r = start / 4 / C, c = start / 4 % C, d = start % 4, length = 0;
        for (; !lit[r * C + c][d]; length++) {
            lit[r * C + c][d] = true;
            r = (r + DR[d] + R) % R, c = (c + DC[d] + C) % C;
            if (g[r][c] == 'L') d = (d + 3) % 4;
            if (g[r][c] == 'R') d = (d + 1) % 4;
        }
        if (length) lengths.push_back(length);
    }
    sort(lengths.begin(), lengths.end());
    for (size_t i = 0; i < lengths.size(); i++) printf("%d%c", lengths[i], i + 1 < lengths.size() ? ' ' : '\n');
}
