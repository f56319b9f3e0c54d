// Chronal Coordinates: measure from every location to every point.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int limit;
    if (scanf("%d", &limit) != 1) return 1;
    vector<pair<int, int>> points;
    int left = INT_MAX, right = INT_MIN, top = INT_MAX, bottom = INT_MIN;
    for (int x, y; scanf("%d,%d", &x, &y) == 2;) {
        points.emplace_back(x, y);
        left = min(left, x), right = max(right, x);
        top = min(top, y), bottom = max(bottom, y);
    }
    int n = points.size();

    vector<int> area(n);
    vector<char> infinite(n);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            int least = INT_MAX, owner = -1;
            for (int i = 0; i < n; i++) {
                int d = abs(points[i].first - x) + abs(points[i].second - y);
                if (d < least) least = d, owner = i;
                else if (d == least) owner = -1;
            }
            if (owner < 0) continue;
            area[owner]++;
            if (y == top || y == bottom || x == left || x == right) infinite[owner] = 1;
        }
    int largest = 0;
    for (int i = 0; i < n; i++)
        if (!infinite[i]) largest = max(largest, area[i]);

    int margin = limit / n, safe = 0;
    for (int y = top - margin; y <= bottom + margin; y++)
        for (int x = left - margin; x <= right + margin; x++) {
            int total = 0;
            for (auto [px, py] : points) total += abs(px - x) + abs(py - y);
            safe += total < limit;
        }
    printf("%d\n%d\n", largest, safe);
}
