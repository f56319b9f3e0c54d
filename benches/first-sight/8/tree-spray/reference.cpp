#include <cstdio>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
const int XR[4] = {-1, -1, 1, 1}, XC[4] = {-1, 1, -1, 1};

int main() {
    int n, m, k, lasts;
    scanf("%d %d %d %d", &n, &m, &k, &lasts);
    // A frame of walls surrounds the field.
    vector<vector<long long>> trees(n + 2, vector<long long>(n + 2, -1)), seeded;
    vector<vector<int>> until(n + 2, vector<int>(n + 2, 0));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%lld", &trees[r][c]);
    long long killed = 0;
    for (int year = 1; year <= m; year++) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (trees[r][c] > 0)
                    for (int d = 0; d < 4; d++) trees[r][c] += trees[r + DR[d]][c + DC[d]] > 0;
        seeded = trees;
        auto open = [&](int r, int c) { return trees[r][c] == 0 && until[r][c] < year; };
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (trees[r][c] <= 0) continue;
                int count = 0;
                for (int d = 0; d < 4; d++) count += open(r + DR[d], c + DC[d]);
                if (count == 0) continue;
                for (int d = 0; d < 4; d++)
                    if (open(r + DR[d], c + DC[d])) seeded[r + DR[d]][c + DC[d]] += trees[r][c] / count;
            }
        trees.swap(seeded);
        long long best = 0;
        int br = 0, bc = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (trees[r][c] <= 0) continue;
                long long sum = trees[r][c];
                for (int d = 0; d < 4; d++)
                    for (int i = 1; i <= k; i++) {
                        long long t = trees[r + XR[d] * i][c + XC[d] * i];
                        if (t <= 0) break;
                        sum += t;
                    }
                if (sum > best) best = sum, br = r, bc = c;
            }
        if (best == 0) break;
        killed += best;
        trees[br][bc] = 0;
        until[br][bc] = year + lasts;
        for (int d = 0; d < 4; d++)
            for (int i = 1; i <= k; i++) {
                int r = br + XR[d] * i, c = bc + XC[d] * i;
                until[r][c] = year + lasts;
                if (trees[r][c] <= 0) break;
                trees[r][c] = 0;
            }
    }
    printf("%lld\n", killed);
}
