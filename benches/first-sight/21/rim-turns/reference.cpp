#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols, queries;
    cin >> rows >> cols >> queries;
    vector<vector<int>> g(rows + 1, vector<int>(cols + 1));
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) g[r][c] = (r - 1) * cols + c;
    while (queries--) {
        int r1, c1, r2, c2;
        cin >> r1 >> c1 >> r2 >> c2;
        int held = g[r1][c1], least = held;
        auto pass = [&](int r, int c) {
            swap(held, g[r][c]);
            least = min(least, held);
        };
        for (int c = c1 + 1; c <= c2; c++) pass(r1, c);
        for (int r = r1 + 1; r <= r2; r++) pass(r, c2);
        for (int c = c2 - 1; c >= c1; c--) pass(r2, c);
        for (int r = r2 - 1; r >= r1; r--) pass(r, c1);
        cout << least << '\n';
    }
}
