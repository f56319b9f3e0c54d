#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int M, N;
    cin >> M >> N;
    vector<vector<int>> slant(M, vector<int>(N));
    for (auto &row : slant)
        for (int &x : row) cin >> x;
    for (int start = 0; start < N; start++) {
        int c = start;
        for (int r = 0; r < M && c >= 0; r++) {
            int beside = c + slant[r][c];
            c = beside < 0 || beside >= N || slant[r][beside] != slant[r][c] ? -1 : beside;
        }
        cout << c << (start + 1 < N ? ' ' : '\n');
    }
}
