#include <bits/stdc++.h>
using namespace std;

const int R = 20, C = 10;
using Shape = vector<pair<int, int>>;
string well[R];
int filled[R];
bool seen[R][C];

bool fits(const Shape &s, int r, int c) {
    for (auto [i, j] : s)
        if (r + i >= R || c + j < 0 || c + j >= C || well[r + i][c + j] == '1') return false;
    return true;
}

int explore(const Shape &s, int r, int c) {
    seen[r][c] = true;
    int most = 0;
    if (!fits(s, r + 1, c)) {
        int added[4] = {};
        for (auto [i, j] : s) most += filled[r + i] + ++added[i] == C;
    } else if (!seen[r + 1][c]) most = explore(s, r + 1, c);
    for (int to : {c - 1, c + 1})
        if (to >= 0 && to < C && !seen[r][to] && fits(s, r, to)) most = max(most, explore(s, r, to));
    return most;
}

int main() {
    ios::sync_with_stdio(false);
    vector<Shape> pieces = {
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
        {{0, 0}, {0, 1}, {0, 2}, {1, 0}}, {{0, 0}, {0, 1}, {0, 2}, {1, 2}}, {{0, 0}, {0, 1}, {1, 1}, {1, 2}},
        {{0, 1}, {0, 2}, {1, 0}, {1, 1}}};
    set<Shape> shapes;
    for (Shape s : pieces)
        for (int turn = 0; turn < 4; turn++) {
            int bottom = 0;
            for (auto [i, j] : s) bottom = max(bottom, i);
            for (auto &p : s) p = {p.second, bottom - p.first};
            sort(s.begin(), s.end());
            shapes.insert(s);
        }
    int cases;
    cin >> cases;
    while (cases--) {
        for (int r = 0; r < R; r++) cin >> well[r], filled[r] = count(well[r].begin(), well[r].end(), '1');
        int most = 0;
        for (auto &s : shapes) {
            memset(seen, 0, sizeof seen);
            most = max(most, explore(s, 0, 0));
        }
        printf("%d\n", most);
    }
}
