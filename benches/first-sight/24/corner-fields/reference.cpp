#include <bits/stdc++.h>
using namespace std;

const int OFFSET = 2500000;
int upto[51][51], seen[2 * OFFSET + 1];

int field(int top, int left, int bottom, int right) {
    return upto[bottom][right] - upto[top][right] - upto[bottom][left] + upto[top][left];
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        int N;
        cin >> N;
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= N; c++) {
                cin >> upto[r][c];
                upto[r][c] += upto[r - 1][c] + upto[r][c - 1] - upto[r - 1][c - 1];
            }
        long long pairs = 0;
        vector<int> used;
        auto add = [&](int e) { seen[e + OFFSET]++, used.push_back(e); };
        auto clear = [&] {
            for (int e : used) seen[e + OFFSET] = 0;
            used.clear();
        };
        for (int r = 1; r < N; r++)
            for (int c = 1; c < N; c++) {
                for (int y = 0; y < r; y++)
                    for (int x = 0; x < c; x++) add(field(y, x, r, c));
                for (int y = r + 1; y <= N; y++)
                    for (int x = c + 1; x <= N; x++) pairs += seen[field(r, c, y, x) + OFFSET];
                clear();
                for (int y = 0; y < r; y++)
                    for (int x = c + 1; x <= N; x++) add(field(y, c, r, x));
                for (int y = r + 1; y <= N; y++)
                    for (int x = 0; x < c; x++) pairs += seen[field(r, x, y, c) + OFFSET];
                clear();
            }
        printf("%lld\n", pairs);
    }
}
