#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, n;
    while (cin >> N >> n && N) {
        vector<string> big(N), small(n);
        for (auto& row : big) cin >> row;
        for (auto& row : small) cin >> row;
        auto fits = [&](int r, int c) {
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (big[r + i][c + j] != small[i][j]) return false;
            return true;
        };
        for (int turn = 0; turn < 4; turn++) {
            int found = 0;
            for (int r = 0; r + n <= N; r++)
                for (int c = 0; c + n <= N; c++) found += fits(r, c);
            printf("%d%c", found, turn == 3 ? '\n' : ' ');
            auto turned = small;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) turned[j][n - 1 - i] = small[i][j];
            small = turned;
        }
    }
}
