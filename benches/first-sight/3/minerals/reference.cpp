#include <bits/stdc++.h>
using namespace std;

int main() {
    int R, C, N, dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    cin >> R >> C;
    vector<string> g(R);
    for (auto &row : g) cin >> row;
    cin >> N;
    vector<pair<int, int>> piece;
    for (int i = 0, h; i < N && cin >> h; i++) {
        size_t hit = i % 2 ? g[R - h].rfind('x') : g[R - h].find('x');
        if (hit == string::npos) continue;
        g[R - h][hit] = '.';
        vector<char> seen(R * C);
        bool fell = false;
        for (int r = 0; r < R && !fell; r++)
            for (int c = 0; c < C && !fell; c++) {
                if (g[r][c] != 'x' || seen[r * C + c]) continue;
                seen[r * C + c] = true;
                piece = {{r, c}};
                bool grounded = false;
                for (size_t k = 0; k < piece.size(); k++) {
                    auto [a, b] = piece[k];
                    grounded |= a == R - 1;
                    for (int d = 0; d < 4; d++) {
                        int y = a + dr[d], x = b + dc[d];
                        if (y < 0 || y >= R || x < 0 || x >= C || g[y][x] != 'x' || seen[y * C + x]) continue;
                        seen[y * C + x] = true;
                        piece.push_back({y, x});
                    }
                }
                if (grounded) continue;
                for (auto [y, x] : piece) g[y][x] = '.';
                int drop = 0;
                auto clear = [&](auto p) { return p.first + drop + 1 < R && g[p.first + drop + 1][p.second] == '.'; };
                while (all_of(piece.begin(), piece.end(), clear)) drop++;
                for (auto [y, x] : piece) g[y + drop][x] = 'x';
                fell = true;
            }
    }
    for (auto &row : g) puts(row.c_str());
}
