// USACO February 2023 Bronze, Stamp Grid: press every turn of the stamp wherever it inks no blank cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, k;
        cin >> n;
        vector<string> painting(n), canvas(n, string(n, '.'));
        for (auto &row : painting) cin >> row;
        cin >> k;
        vector<pair<int, int>> ink;
        for (int r = 0; r < k; r++) {
            string row;
            cin >> row;
            for (int c = 0; c < k; c++)
                if (row[c] == '*') ink.push_back({r, c});
        }
        for (int turn = 0; turn < 4; turn++) {
            for (int r = 0; r + k <= n; r++)
                for (int c = 0; c + k <= n; c++) {
                    auto black = [&](pair<int, int> d) { return painting[r + d.first][c + d.second] == '*'; };
                    if (!all_of(ink.begin(), ink.end(), black)) continue;
                    for (auto [dr, dc] : ink) canvas[r + dr][c + dc] = '*';
                }
            for (auto &d : ink) d = {d.second, k - 1 - d.first};
        }
        cout << (canvas == painting ? "YES\n" : "NO\n");
    }
}
