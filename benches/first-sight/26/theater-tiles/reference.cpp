#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

// Gives each value an odd place, and returns the number of places, gaps included.
int compress(const vector<int>& values, vector<int>& places) {
    vector<int> used = values;
    sort(used.begin(), used.end());
    used.erase(unique(used.begin(), used.end()), used.end());
    for (int v : values) places.push_back(2 * (lower_bound(used.begin(), used.end(), v) - used.begin()) + 1);
    return 2 * used.size() + 1;
}

int main() {
    vector<int> xs, ys, row, col;
    for (int x, y; scanf("%d,%d", &x, &y) == 2;) xs.push_back(x), ys.push_back(y);
    int n = xs.size(), R = compress(ys, row), C = compress(xs, col);
    vector<string> g(R, string(C, '.'));
    for (int i = 0; i < n; i++) {
        int j = (i + 1) % n;
        for (int r = min(row[i], row[j]); r <= max(row[i], row[j]); r++)
            for (int c = min(col[i], col[j]); c <= max(col[i], col[j]); c++) g[r][c] = '#';
    }
    queue<pair<int, int>> todo;
    g[0][0] = 'o';
    for (todo.push({0, 0}); !todo.empty(); todo.pop())
        for (int d = 0; d < 4; d++) {
            int r = todo.front().first + DR[d], c = todo.front().second + DC[d];
            if (r >= 0 && r < R && c >= 0 && c < C && g[r][c] == '.') g[r][c] = 'o', todo.push({r, c});
        }
    vector<vector<int>> upto(R + 1, vector<int>(C + 1));
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            upto[r + 1][c + 1] = (g[r][c] == 'o') + upto[r][c + 1] + upto[r + 1][c] - upto[r][c];
    long long largest = 0, inside = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            long long area = (abs(xs[i] - xs[j]) + 1LL) * (abs(ys[i] - ys[j]) + 1);
            largest = max(largest, area);
            int r1 = min(row[i], row[j]), r2 = max(row[i], row[j]) + 1;
            int c1 = min(col[i], col[j]), c2 = max(col[i], col[j]) + 1;
            if (upto[r2][c2] - upto[r1][c2] - upto[r2][c1] + upto[r1][c1] == 0) inside = max(inside, area);
        }
    printf("%lld\n%lld\n", largest, inside);
}
