#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    const int dr[] = {1, 0, -1, 0}, dc[] = {0, -1, 0, 1};
    while (cases--) {
        int n, r = 0, c = 0, d = 0, top = 0, bottom = 0, left = 0, right = 0;
        string notes;
        cin >> n >> notes;
        vector<pair<int, int>> open{{0, 0}};
        for (char note : notes) {
            if (note == 'R') d = (d + 1) % 4;
            else if (note == 'L') d = (d + 3) % 4;
            else {
                r += dr[d], c += dc[d];
                open.push_back({r, c});
                top = min(top, r), bottom = max(bottom, r), left = min(left, c), right = max(right, c);
            }
        }
        vector<string> maze(bottom - top + 1, string(right - left + 1, '#'));
        for (auto [i, j] : open) maze[i - top][j - left] = '.';
        for (auto& row : maze) cout << row << '\n';
    }
}
