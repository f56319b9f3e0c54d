#include <bits/stdc++.h>
using namespace std;

int N, M;
vector<string> g;
vector<int> memo;

// Walks inward from both ends at once. The column of the far end follows from the other three numbers.
int ways(int ar, int ac, int br, int bc) {
    if (ar > br || ac > bc || g[ar][ac] != g[br][bc]) return 0;
    if (br - ar + bc - ac <= 1) return 1;
    int &known = memo[(ar * M + ac) * N + br];
    if (known >= 0) return known;
    long long total = 0;
    for (int p = 0; p < 2; p++)
        for (int q = 0; q < 2; q++) total += ways(ar + p, ac + 1 - p, br - q, bc - 1 + q);
    return known = total % 1'000'000'007;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M;
    g.resize(N);
    for (auto &row : g) cin >> row;
    memo.assign(N * M * N, -1);
    printf("%d\n", ways(0, 0, N - 1, M - 1));
}
