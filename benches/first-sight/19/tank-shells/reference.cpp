#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
const string MARKS = "^v<>";

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        int H, W, N, r = 0, c = 0, d = 0;
        cin >> H >> W;
        vector<string> g(H);
        for (auto& row : g) cin >> row;
        string commands;
        cin >> N >> commands;
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++)
                if (size_t k = MARKS.find(g[i][j]); k != string::npos) r = i, c = j, d = k, g[i][j] = '.';
        auto inside = [&](int i, int j) { return i >= 0 && i < H && j >= 0 && j < W; };
        for (char command : commands) {
            if (command == 'S') {
                for (int i = r + DR[d], j = c + DC[d]; inside(i, j) && g[i][j] != '#'; i += DR[d], j += DC[d])
                    if (g[i][j] == '*') {
                        g[i][j] = '.';
                        break;
                    }
            } else {
                d = command == 'U' ? 0 : command == 'D' ? 1 : command == 'L' ? 2 : 3;
                int nr = r + DR[d], nc = c + DC[d];
                if (inside(nr, nc) && g[nr][nc] == '.') r = nr, c = nc;
            }
        }
        g[r][c] = MARKS[d];
        cout << '#' << t << ' ';
        for (auto& row : g) cout << row << '\n';
    }
}
