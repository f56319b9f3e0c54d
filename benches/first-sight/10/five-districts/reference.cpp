// Baekjoon 17779: try every tilted rectangle and add up the five districts cell by cell.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<vector<int>> people(n + 1, vector<int>(n + 1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> people[r][c];
    int best = INT_MAX;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            for (int d1 = 1; d1 < y; d1++)
                for (int d2 = 1; y + d2 <= n && x + d1 + d2 <= n; d2++) {
                    int total[5] = {};
                    for (int r = 1; r <= n; r++)
                        for (int c = 1; c <= n; c++) {
                            int k;
                            if (r + c >= x + y && r + c <= x + y + 2 * d2 && r - c >= x - y && r - c <= x - y + 2 * d1)
                                k = 4;
                            else if (r < x + d1 && c <= y) k = 0;
                            else if (r <= x + d2 && c > y) k = 1;
                            else if (r >= x + d1 && c < y - d1 + d2) k = 2;
                            else k = 3;
                            total[k] += people[r][c];
                        }
                    best = min(best, *max_element(total, total + 5) - *min_element(total, total + 5));
                }
    cout << best << '\n';
}
