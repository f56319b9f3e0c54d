// LeetCode 741, Cherry Pickup: memoised recursion over two walkers who have taken equally many steps.
#include <bits/stdc++.h>
using namespace std;

int n;
vector<vector<int>> field;
vector<int> memo;

bool passable(int r, int c) { return r < n && c < n && field[r][c] != -1; }

int cherries(int ar, int ac, int br) {
    int bc = ar + ac - br;
    int &known = memo[((size_t)ar * n + ac) * n + br];
    if (known != -2) return known;
    int picked = field[ar][ac] + (ar == br ? 0 : field[br][bc]);
    if (ar == n - 1 && ac == n - 1) return known = picked;
    int rest = -1;
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            if (passable(ar + i, ac + 1 - i) && passable(br + j, bc + 1 - j))
                rest = max(rest, cherries(ar + i, ac + 1 - i, br + j));
    return known = rest < 0 ? -1 : picked + rest;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    field.assign(n, vector<int>(n));
    for (auto &row : field)
        for (int &value : row) cin >> value;
    memo.assign((size_t)n * n * n, -2);
    cout << max(0, cherries(0, 0, 0)) << '\n';
}
