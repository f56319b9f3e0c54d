#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int M, N;
    cin >> M >> N;
    vector<string> g(M);
    for (auto &row : g) cin >> row;
    int gone = 0;
    while (true) {
        vector<char> marked(M * N);
        bool found = false;
        for (int r = 0; r + 1 < M; r++)
            for (int c = 0; c + 1 < N; c++) {
                char b = g[r][c];
                if (b == '.' || g[r][c + 1] != b || g[r + 1][c] != b || g[r + 1][c + 1] != b) continue;
                marked[r * N + c] = marked[r * N + c + 1] = marked[(r + 1) * N + c] = marked[(r + 1) * N + c + 1] = 1;
                found = true;
            }
        if (!found) break;
        for (int c = 0; c < N; c++) {
            int to = M - 1;
            for (int r = M - 1; r >= 0; r--) {
                if (marked[r * N + c]) gone++;
                else if (g[r][c] != '.') g[to--][c] = g[r][c];
            }
            while (to >= 0) g[to--][c] = '.';
        }
    }
    printf("%d\n", gone);
}
