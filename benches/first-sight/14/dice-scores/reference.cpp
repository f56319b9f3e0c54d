#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};  // Clockwise from east.

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<int>> number(n, vector<int>(m)), worth = number;
    for (auto& row : number)
        for (int& x : row) cin >> x;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; };
    vector<pair<int, int>> patch;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (worth[r][c]) continue;
            patch.assign(1, {r, c});
            worth[r][c] = 1;
            for (size_t i = 0; i < patch.size(); i++) {
                for (int d = 0; d < 4; d++) {
                    int nr = patch[i].first + DR[d], nc = patch[i].second + DC[d];
                    if (!inside(nr, nc) || worth[nr][nc] || number[nr][nc] != number[r][c]) continue;
                    worth[nr][nc] = 1;
                    patch.push_back({nr, nc});
                }
            }
            for (auto [pr, pc] : patch) worth[pr][pc] = number[r][c] * patch.size();
        }
    }
    int r = 0, c = 0, d = 0, bottom = 6, east = 3, south = 5;
    long long score = 0;
    while (k--) {
        if (!inside(r + DR[d], c + DC[d])) d ^= 2;
        r += DR[d], c += DC[d];
        int old = bottom;
        if (d == 0) bottom = east, east = 7 - old;
        else if (d == 1) bottom = south, south = 7 - old;
        else if (d == 2) bottom = 7 - east, east = old;
        else bottom = 7 - south, south = old;
        score += worth[r][c];
        if (bottom > number[r][c]) d = (d + 1) % 4;
        else if (bottom < number[r][c]) d = (d + 3) % 4;
    }
    cout << score << '\n';
}
