#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int H, W;
    cin >> H >> W;
    vector<string> item(H);
    for (auto& row : item) cin >> row;
    vector<vector<int>> orbs(H + 1, vector<int>(W + 1)), ingots = orbs;
    for (int r = H - 1; r >= 0; r--)
        for (int c = W - 1; c >= 0; c--) {
            orbs[r][c] = orbs[r][c + 1] + (item[r][c] == 'O');
            ingots[r][c] = ingots[r + 1][c] + (item[r][c] == 'I');
        }
    long long total = 0;
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (item[r][c] == 'J') total += 1LL * orbs[r][c] * ingots[r][c];
    cout << total << '\n';
}
