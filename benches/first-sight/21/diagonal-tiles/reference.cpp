#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    int R = rows.size(), C = rows[0].size(), W = C + 2;
    vector<unsigned char> now((R + 2) * W), next(now);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) now[(r + 1) * W + c + 1] = rows[r][c] == '#';
    long long total = 0;
    for (int round = 0; round < 2025; round++) {
        for (int r = 1; r <= R; r++)
            for (int i = r * W + 1; i <= r * W + C; i++) {
                int active = 1 ^ now[i] ^ now[i - W - 1] ^ now[i - W + 1] ^ now[i + W - 1] ^ now[i + W + 1];
                next[i] = active;
                total += active;
            }
        swap(now, next);
    }
    printf("%lld\n", total);
}
