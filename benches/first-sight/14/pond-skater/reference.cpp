#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    int h, w, k, sr, sc, tr, tc;
    cin >> h >> w >> k >> sr >> sc >> tr >> tc;
    vector<string> pond(h);
    for (auto& row : pond) cin >> row;
    vector<vector<int>> strokes(h, vector<int>(w, -1));
    queue<pair<int, int>> todo;
    strokes[sr - 1][sc - 1] = 0;
    todo.push({sr - 1, sc - 1});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        int now = strokes[r][c];
        for (int d = 0; d < 4; d++) {
            for (int i = 1; i <= k; i++) {
                int nr = r + DR[d] * i, nc = c + DC[d] * i;
                if (nr < 0 || nr >= h || nc < 0 || nc >= w || pond[nr][nc] == '@') break;
                if (strokes[nr][nc] == -1) {
                    strokes[nr][nc] = now + 1;
                    todo.push({nr, nc});
                }
                if (strokes[nr][nc] <= now) break;
            }
        }
    }
    cout << strokes[tr - 1][tc - 1] << '\n';
}
