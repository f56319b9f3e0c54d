#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, cols, n;
    scanf("%d %d %d", &rows, &cols, &n);
    vector<pair<int, int>> plants(n);
    vector<vector<bool>> flat(rows + 1, vector<bool>(cols + 1));
    for (auto &[r, c] : plants) scanf("%d %d", &r, &c), flat[r][c] = true;
    sort(plants.begin(), plants.end());
    auto inside = [&](int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; };
    int most = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            auto [r, c] = plants[i];
            int dr = plants[j].first - r, dc = plants[j].second - c;
            if (inside(r - dr, c - dc)) continue;
            int landed = 0;
            while (inside(r, c) && flat[r][c]) landed++, r += dr, c += dc;
            if (!inside(r, c)) most = max(most, landed);
        }
    printf("%d\n", most >= 3 ? most : 0);
}
