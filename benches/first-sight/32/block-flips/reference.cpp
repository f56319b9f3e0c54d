#include <bits/stdc++.h>
using namespace std;

// Where (r, c) goes in a square of side n.
static inline pair<int, int> moved(int kind, int n, int r, int c) {
    if (kind == 1) return {n - 1 - r, c};
    if (kind == 2) return {r, n - 1 - c};
    if (kind == 3) return {c, n - 1 - r};
    return {n - 1 - c, r};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int power, operations;
    cin >> power >> operations;
    int n = 1 << power;
    vector<int> a(n * n), b(n * n);
    for (int& x : a) cin >> x;
    while (operations--) {
        int kind, level;
        cin >> kind >> level;
        int s = 1 << level, m = n / s;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) {
                auto [bi, bj] = kind > 4 ? moved(kind - 4, m, i, j) : pair{i, j};
                for (int r = 0; r < s; r++)
                    for (int c = 0; c < s; c++) {
                        auto [y, x] = kind <= 4 ? moved(kind, s, r, c) : pair{r, c};
                        b[(bi * s + y) * n + bj * s + x] = a[(i * s + r) * n + j * s + c];
                    }
            }
        swap(a, b);
    }
    for (int i = 0; i < n * n; i++) cout << a[i] << (i % n == n - 1 ? '\n' : ' ');
}
