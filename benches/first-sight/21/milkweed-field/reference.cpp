#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int X, Y, x, y;
    cin >> X >> Y >> x >> y;
    vector<string> field(Y);
    for (auto &row : field) cin >> row;
    vector<pair<int, int>> front{{Y - y, x - 1}}, grown;
    field[Y - y][x - 1] = 'M';
    int weeks = -1;
    for (; !front.empty(); weeks++) {
        grown.clear();
        for (auto [r, c] : front)
            for (int nr = max(r - 1, 0); nr <= min(r + 1, Y - 1); nr++)
                for (int nc = max(c - 1, 0); nc <= min(c + 1, X - 1); nc++)
                    if (field[nr][nc] == '.') field[nr][nc] = 'M', grown.push_back({nr, nc});
        swap(front, grown);
    }
    printf("%d\n", weeks);
}
