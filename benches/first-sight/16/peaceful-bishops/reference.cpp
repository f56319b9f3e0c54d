#include <bits/stdc++.h>
using namespace std;

int N, allowed[10][10];
bool taken[20];

int most(int k) {
    if (k > 2 * (N - 1)) return 0;
    int best = most(k + 2);
    for (int r = max(0, k - N + 1); r <= min(k, N - 1); r++) {
        int c = k - r, falling = r - c + N;
        if (!allowed[r][c] || taken[falling]) continue;
        taken[falling] = true;
        best = max(best, 1 + most(k + 2));
        taken[falling] = false;
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        cin >> N;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++) cin >> allowed[r][c];
        printf("%d\n", most(0) + most(1));
    }
}
