// Fuel squares: a summed-area table, then every square of every size.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, serial;
    if (scanf("%d %d", &n, &serial) != 2) return 1;
    vector<vector<int>> total(n + 1, vector<int>(n + 1));
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) {
            long long rack = x + 10;
            int power = (rack * y + serial) * rack / 100 % 10 - 5;
            total[y][x] = power + total[y - 1][x] + total[y][x - 1] - total[y - 1][x - 1];
        }
    auto strongest = [&](int low, int high) {
        int best = INT_MIN;
        array<int, 3> where{};
        for (int size = low; size <= high; size++)
            for (int y = 0; y + size <= n; y++) {
                const auto &top = total[y], &bottom = total[y + size];
                for (int x = 0; x + size <= n; x++) {
                    int power = bottom[x + size] - top[x + size] - bottom[x] + top[x];
                    if (power > best) best = power, where = {x + 1, y + 1, size};
                }
            }
        return where;
    };
    auto three = strongest(3, 3), any = strongest(1, n);
    printf("%d,%d\n%d,%d,%d\n", three[0], three[1], any[0], any[1], any[2]);
}
