#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> matrix;

template <int PRIME>
pair<int, string> best_way() {
    vector<int> least(n * n);
    auto goes_down = [&](int r, int c) {
        return c == n - 1 || (r < n - 1 && least[(r + 1) * n + c] <= least[r * n + c + 1]);
    };
    for (int r = n - 1; r >= 0; r--)
        for (int c = n - 1; c >= 0; c--) {
            int p = r * n + c, total = 0;
            for (int x = matrix[p] ? matrix[p] : 10; x % PRIME == 0; x /= PRIME) total++;
            if (p != n * n - 1) total += least[goes_down(r, c) ? p + n : p + 1];
            least[p] = total;
        }
    string way;
    for (int r = 0, c = 0; r + c < 2 * n - 2;)
        if (goes_down(r, c)) way += 'D', r++;
        else way += 'R', c++;
    return {least[0], way};
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    matrix.resize(n * n);
    for (int& x : matrix) cin >> x;
    auto twos = best_way<2>(), fives = best_way<5>();
    auto [zeros, way] = twos.first <= fives.first ? twos : fives;
    int row = (find(matrix.begin(), matrix.end(), 0) - matrix.begin()) / n;
    if (row < n && zeros > 1) zeros = 1, way = string(row, 'D') + string(n - 1, 'R') + string(n - 1 - row, 'D');
    printf("%d\n%s\n", zeros, way.c_str());
}
