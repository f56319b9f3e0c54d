#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<array<int, 6>> bricks;
    for (int x, y, z, X, Y, Z; scanf("%d,%d,%d~%d,%d,%d", &x, &y, &z, &X, &Y, &Z) == 6;)
        bricks.push_back({z, Z, y, Y, x, X});
    sort(bricks.begin(), bricks.end());
    int n = bricks.size(), height[10][10] = {}, owner[10][10] = {};
    vector<vector<int>> carries(n);
    vector<int> supports(n);
    for (int i = 0; i < n; i++) {
        auto [z0, z1, y0, y1, x0, x1] = bricks[i];
        int rest = 0;
        for (int y = y0; y <= y1; y++) for (int x = x0; x <= x1; x++) rest = max(rest, height[y][x]);
        set<int> under;
        for (int y = y0; y <= y1; y++) for (int x = x0; x <= x1; x++) {
            if (rest && height[y][x] == rest) under.insert(owner[y][x]);
            height[y][x] = rest + z1 - z0 + 1;
            owner[y][x] = i;
        }
        for (int j : under) carries[j].push_back(i);
        supports[i] = under.size();
    }
    long long safe = 0, total = 0;
    for (int i = 0; i < n; i++) {
        vector<int> left = supports, fallen{i};
        for (size_t k = 0; k < fallen.size(); k++) for (int j : carries[fallen[k]]) if (!--left[j]) fallen.push_back(j);
        safe += fallen.size() == 1;
        total += fallen.size() - 1;
    }
    cout << safe << "\n" << total << "\n";
}
