#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
    int n;
    cin >> n;
    vector<vector<int>> seat(n, vector<int>(n));
    vector<array<int, 4>> likes(n * n + 1);
    auto rate = [&](int id, int r, int c) {
        int friends = 0, empty = 0;
        for (int d = 0; d < 4; d++) {
            int i = r + DR[d], j = c + DC[d];
            if (i < 0 || i >= n || j < 0 || j >= n) continue;
            if (!seat[i][j]) empty++;
            else friends += count(likes[id].begin(), likes[id].end(), seat[i][j]);
        }
        return pair{friends, empty};
    };
    for (int k = 0; k < n * n; k++) {
        int id, row = 0, col = 0;
        cin >> id;
        for (int& other : likes[id]) cin >> other;
        pair best{-1, -1};
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seat[r][c])
                    if (auto score = rate(id, r, c); score > best) best = score, row = r, col = c;
        seat[row][col] = id;
    }
    const int satisfaction[] = {0, 1, 10, 100, 1000};
    long long total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) total += satisfaction[rate(seat[r][c], r, c).first];
    cout << total << '\n';
}
