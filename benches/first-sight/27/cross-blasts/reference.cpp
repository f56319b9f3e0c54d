#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> bomb(n, vector<int>(n));
        for (auto& row : bomb)
            for (int& size : row) cin >> size;
        while (m--) {
            int col, row = 0;
            cin >> col;
            col--;
            while (row < n && bomb[row][col] == 0) row++;
            if (row == n) continue;
            int arm = bomb[row][col] - 1;
            for (int r = max(0, row - arm); r <= min(n - 1, row + arm); r++) bomb[r][col] = 0;
            for (int c = max(0, col - arm); c <= min(n - 1, col + arm); c++) bomb[row][c] = 0;
            for (int c = 0; c < n; c++) {
                int rest = n - 1;
                for (int r = n - 1; r >= 0; r--)
                    if (bomb[r][c]) swap(bomb[r][c], bomb[rest--][c]);
            }
        }
        for (auto& row : bomb)
            for (int c = 0; c < n; c++) cout << row[c] << (c + 1 < n ? ' ' : '\n');
    }
}
