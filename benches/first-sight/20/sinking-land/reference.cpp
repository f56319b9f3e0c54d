#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int H, W, Y;
    cin >> H >> W >> Y;
    vector<int> land(H * W);
    for (int &a : land) cin >> a;
    vector<char> reached(H * W);
    vector<vector<int>> due(Y + 1);
    auto touch = [&](int r, int c, int year) {
        if (r < 0 || r >= H || c < 0 || c >= W || reached[r * W + c]) return;
        int p = r * W + c;
        reached[p] = true;
        if (land[p] <= Y) due[max(year, land[p])].push_back(p);
    };
    for (int r = 0; r < H; r++) touch(r, 0, 1), touch(r, W - 1, 1);
    for (int c = 0; c < W; c++) touch(0, c, 1), touch(H - 1, c, 1);
    int area = H * W;
    for (int year = 1; year <= Y; year++) {
        while (!due[year].empty()) {
            int r = due[year].back() / W, c = due[year].back() % W;
            due[year].pop_back();
            area--;
            touch(r - 1, c, year), touch(r + 1, c, year), touch(r, c - 1, year), touch(r, c + 1, year);
        }
        cout << area << '\n';
    }
}
