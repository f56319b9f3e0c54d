#include <bits/stdc++.h>
using namespace std;

const int MID = 128;
int ants[2 * MID + 1][2 * MID + 1];

int main() {
    ios::sync_with_stdio(false);
    int n, t;
    cin >> n >> t;
    ants[MID][MID] = n;
    vector<pair<int, int>> full;
    for (int radius = 0;;) {
        full.clear();
        for (int r = MID - radius; r <= MID + radius; r++)
            for (int c = MID - radius; c <= MID + radius; c++)
                if (ants[r][c] >= 4) full.push_back({r, c});
        if (full.empty()) break;
        for (auto [r, c] : full) {
            ants[r][c] -= 4;
            ants[r - 1][c]++, ants[r + 1][c]++, ants[r][c - 1]++, ants[r][c + 1]++;
        }
        radius = max(radius, full.back().first + 1 - MID);
    }
    string out;
    while (t--) {
        int x, y;
        cin >> x >> y;
        out += to_string(abs(x) <= MID && abs(y) <= MID ? ants[MID + y][MID + x] : 0) + '\n';
    }
    cout << out;
}
