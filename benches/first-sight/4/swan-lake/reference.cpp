#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    int R, C;
    cin >> R >> C;
    vector<int> thaw(R * C, -1);
    vector<pair<int, int>> q, swans;
    for (int r = 0; r < R; r++) {
        string s;
        cin >> s;
        for (int c = 0; c < C; c++) {
            if (s[c] != 'X') thaw[r * C + c] = 0, q.push_back({r, c});
            if (s[c] == 'L') swans.push_back({r, c});
        }
    }
    for (size_t k = 0; k < q.size(); k++) {
        auto [r, c] = q[k];
        for (int d = 0; d < 4; d++) {
            int i = r + DR[d], j = c + DC[d];
            if (i < 0 || i >= R || j < 0 || j >= C || thaw[i * C + j] >= 0) continue;
            thaw[i * C + j] = thaw[r * C + c] + 1;
            q.push_back({i, j});
        }
    }
    vector<vector<pair<int, int>>> due(R + C);
    vector<char> seen(R * C);
    due[0].push_back(swans[0]);
    seen[swans[0].first * C + swans[0].second] = 1;
    for (int day = 0;; day++)
        for (size_t k = 0; k < due[day].size(); k++) {
            if (due[day][k] == swans[1]) {
                cout << day << '\n';
                return 0;
            }
            auto [r, c] = due[day][k];
            for (int d = 0; d < 4; d++) {
                int i = r + DR[d], j = c + DC[d];
                if (i < 0 || i >= R || j < 0 || j >= C || seen[i * C + j]) continue;
                seen[i * C + j] = 1;
                due[max(day, thaw[i * C + j])].push_back({i, j});
            }
        }
}
