#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> room(n, vector<int>(m));
    vector<vector<char>> cool(n, vector<char>(m));
    for (auto& row : room)
        for (int& v : row) cin >> v;
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (room[i][j] != 9) continue;
            cool[i][j] = 1;
            for (int d = 0; d < 4; d++) {
                int dr = DR[d], dc = DC[d], r = i + dr, c = j + dc;
                while (r >= 0 && c >= 0 && r < n && c < m && room[r][c] != 9) {
                    cool[r][c] = 1;
                    int v = room[r][c];
                    if ((v == 1 && dc) || (v == 2 && dr)) break;
                    if (v == 3) swap(dr, dc), dr = -dr, dc = -dc;
                    if (v == 4) swap(dr, dc);
                    r += dr, c += dc;
                }
            }
        }
    int total = 0;
    for (auto& row : cool) total += count(row.begin(), row.end(), 1);
    cout << total << '\n';
}
