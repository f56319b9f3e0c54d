#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int R, C, N;
    cin >> R >> C;
    vector<string> g(R);
    for (auto& row : g) cin >> row;
    cin >> N;
    while (N--) {
        int r = 0, c;
        cin >> c;
        c--;
        while (r + 1 < R && g[r + 1][c] != 'X') {
            if (g[r + 1][c] == 'O') {
                if (c > 0 && g[r][c - 1] == '.' && g[r + 1][c - 1] == '.') c--;
                else if (c + 1 < C && g[r][c + 1] == '.' && g[r + 1][c + 1] == '.') c++;
                else break;
            }
            r++;
        }
        g[r][c] = 'O';
    }
    for (auto& row : g) cout << row << '\n';
}
