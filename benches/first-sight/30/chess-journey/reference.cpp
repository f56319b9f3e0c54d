#include <bits/stdc++.h>
using namespace std;

const int kr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, kc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
const int dr[] = {-1, -1, 1, 1, -1, 1, 0, 0}, dc[] = {-1, 1, -1, 1, 0, 0, -1, 1};
int label[10][10], dist[101][3][10][10];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        memset(dist, -1, sizeof dist);
        queue<array<int, 4>> todo;
        auto visit = [&](int v, int p, int r, int c, int d) {
            if (r < 0 || r >= n || c < 0 || c >= n) return false;
            v += label[r][c] == v + 1;
            if (dist[v][p][r][c] < 0) dist[v][p][r][c] = d, todo.push({v, p, r, c});
            return true;
        };
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                cin >> label[r][c];
                if (label[r][c] == 1)
                    for (int p = 0; p < 3; p++) visit(1, p, r, c, 0);
            }
        while (true) {
            auto [v, p, r, c] = todo.front();
            todo.pop();
            int d = dist[v][p][r][c];
            if (v == n * n) {
                printf("%d\n", d);
                break;
            }
            for (int q = 0; q < 3; q++) visit(v, q, r, c, d + 1);
            if (p == 0)
                for (int i = 0; i < 8; i++) visit(v, p, r + kr[i], c + kc[i], d + 1);
            else
                for (int i = p * 4 - 4; i < p * 4; i++)
                    for (int k = 1; visit(v, p, r + dr[i] * k, c + dc[i] * k, d + 1);) k++;
        }
    }
}
