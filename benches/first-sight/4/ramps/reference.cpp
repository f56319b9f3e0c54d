#include <bits/stdc++.h>
using namespace std;

bool passable(const vector<int>& lane, int ramp) {
    vector<pair<int, int>> flats;
    for (int h : lane) {
        if (flats.empty() || flats.back().first != h) flats.push_back({h, 0});
        flats.back().second++;
    }
    int n = flats.size();
    for (int i = 0; i < n; i++) {
        auto [level, length] = flats[i];
        for (int j : {i - 1, i + 1}) {
            if (j < 0 || j >= n) continue;
            if (abs(flats[j].first - level) != 1) return false;
            if (flats[j].first > level) length -= ramp;
        }
        if (length < 0) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int n, ramp, roads = 0;
    cin >> n >> ramp;
    vector<vector<int>> height(n, vector<int>(n));
    for (auto& row : height)
        for (int& h : row) cin >> h;
    vector<int> column(n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) column[j] = height[j][i];
        roads += passable(height[i], ramp) + passable(column, ramp);
    }
    cout << roads << '\n';
}
