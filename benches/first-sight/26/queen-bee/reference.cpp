#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, days;
    cin >> m >> days;
    vector<int> rises(2 * m);
    while (days--) {
        int none, once, twice;
        cin >> none >> once >> twice;
        rises[none]++;
        rises[none + once]++;
    }
    vector<vector<int>> size(m, vector<int>(m, 1));
    for (int i = 0, grown = 0; i < 2 * m - 1; i++) {
        grown += rises[i];
        (i < m ? size[m - 1 - i][0] : size[0][i - m + 1]) += grown;
    }
    for (int r = 1; r < m; r++)
        for (int c = 1; c < m; c++) size[r][c] = max({size[r][c - 1], size[r - 1][c - 1], size[r - 1][c]});
    for (auto& row : size)
        for (int c = 0; c < m; c++) cout << row[c] << (c + 1 < m ? ' ' : '\n');
}
