#include <bits/stdc++.h>
using namespace std;

int N, M, H;
bool rung[102][32];

bool straight() {
    for (int i = 1; i <= N; i++) {
        int c = i;
        for (int r = 1; r <= H; r++) c += rung[r][c] ? 1 : rung[r][c - 1] ? -1 : 0;
        if (c != i) return false;
    }
    return true;
}

bool fixable(int more, int row, int col) {
    if (!more) return straight();
    for (int r = row; r <= H; r++)
        for (int c = r == row ? col : 1; c < N; c++) {
            if (rung[r][c - 1] || rung[r][c] || rung[r][c + 1]) continue;
            rung[r][c] = true;
            bool ok = fixable(more - 1, r, c + 1);
            rung[r][c] = false;
            if (ok) return true;
        }
    return false;
}

int main() {
    cin >> N >> M >> H;
    for (int r, c; M-- && cin >> r >> c;) rung[r][c] = true;
    int k = 0;
    while (k <= 3 && !fixable(k, 1, 1)) k++;
    printf("%d\n", k > 3 ? -1 : k);
}
