#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int m, n;
    cin >> m >> n;
    vector<vector<int>> room(m, vector<int>(n));
    for (auto &row : room)
        for (int &x : row) cin >> x;
    vector<int> needed(n + 1, INT_MAX);
    needed[n - 1] = 1;
    for (int r = m - 1; r >= 0; r--)
        for (int c = n - 1; c >= 0; c--) needed[c] = max(1, min(needed[c], needed[c + 1]) - room[r][c]);
    printf("%d\n", needed[0]);
}
