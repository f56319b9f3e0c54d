#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C;

int patches(vector<string> g) {
    int found = 0;
    vector<pair<int, int>> todo;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (g[r][c] == '0') continue;
            found++;
            g[r][c] = '0';
            todo.push_back({r, c});
            while (!todo.empty()) {
                auto [i, j] = todo.back();
                todo.pop_back();
                for (int d = 0; d < 4; d++) {
                    int y = i + DR[d], x = j + DC[d];
                    if (y < 0 || y >= R || x < 0 || x >= C || g[y][x] == '0') continue;
                    g[y][x] = '0';
                    todo.push_back({y, x});
                }
            }
        }
    return found;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> R >> C;
        vector<string> mold(R);
        for (auto &row : mold) cin >> row;
        int days = 0;
        for (; patches(mold) > 1; days++) {
            auto grown = mold;
            for (int r = 0; r < R; r++)
                for (int c = 0; c < C; c++) {
                    char kind = mold[r][c];
                    int k = kind - '0';
                    if (!k) continue;
                    int bottom = min(r + k, R - 1), left = max(c - k, 0), right = min(c + k, C - 1);
                    for (int i = max(r - k, 0); i <= bottom; i++) {
                        char *row = grown[i].data();
                        for (int j = left; j <= right; j++) row[j] = max(row[j], kind);
                    }
                }
            mold.swap(grown);
        }
        printf("%d\n", days);
    }
}
