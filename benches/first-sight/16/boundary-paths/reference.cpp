#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000000007, DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int m, n;
vector<int> memo;

int paths(int r, int c, int moves) {
    if (r < 0 || r >= m || c < 0 || c >= n) return 1;
    if (moves == 0) return 0;
    int& known = memo[(moves * m + r) * n + c];
    if (known >= 0) return known;
    long long total = 0;
    for (int d = 0; d < 4; d++) total += paths(r + DR[d], c + DC[d], moves - 1);
    return known = total % MODULUS;
}

int main() {
    int max_moves, r, c;
    cin >> m >> n >> max_moves >> r >> c;
    memo.assign((max_moves + 1) * m * n, -1);
    cout << paths(r, c, max_moves) << '\n';
}
