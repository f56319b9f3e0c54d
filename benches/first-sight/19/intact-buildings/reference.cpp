#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, M, K;
    cin >> N >> M;
    vector<vector<int>> durability(N, vector<int>(M)), change(N + 1, vector<int>(M + 1));
    for (auto& row : durability)
        for (int& d : row) cin >> d;
    cin >> K;
    while (K--) {
        int type, r1, c1, r2, c2, degree;
        cin >> type >> r1 >> c1 >> r2 >> c2 >> degree;
        if (type == 1) degree = -degree;
        change[r1][c1] += degree;
        change[r1][c2 + 1] -= degree;
        change[r2 + 1][c1] -= degree;
        change[r2 + 1][c2 + 1] += degree;
    }
    int intact = 0;
    for (int r = 0; r < N; r++) {
        int across = 0;
        for (int c = 0; c < M; c++) {
            across += change[r][c];
            change[r][c] = across + (r ? change[r - 1][c] : 0);
            intact += durability[r][c] + change[r][c] >= 1;
        }
    }
    cout << intact << '\n';
}
