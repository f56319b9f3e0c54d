#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C;
vector<int> height;

vector<char> drains(int row, int col) {
    vector<char> seen(R * C);
    queue<pair<int, int>> todo;
    auto visit = [&](int r, int c) {
        if (!seen[r * C + c]) seen[r * C + c] = 1, todo.push({r, c});
    };
    for (int c = 0; c < C; c++) visit(row, c);
    for (int r = 0; r < R; r++) visit(r, col);
    for (; !todo.empty(); todo.pop()) {
        auto [r, c] = todo.front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nr < R && nc >= 0 && nc < C && height[nr * C + nc] >= height[r * C + c]) visit(nr, nc);
        }
    }
    return seen;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> R >> C;
    height.resize(R * C);
    for (int& h : height) cin >> h;
    auto pacific = drains(0, 0), atlantic = drains(R - 1, C - 1);
    vector<int> both;
    for (int i = 0; i < R * C; i++)
        if (pacific[i] && atlantic[i]) both.push_back(i);
    cout << both.size() << '\n';
    for (int i : both) cout << i / C << ' ' << i % C << '\n';
}
