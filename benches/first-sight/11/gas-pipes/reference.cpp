// Baekjoon 3109: greedy depth-first search, highest step first, that tries each cell once.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

static int R, C;
static vector<string> field;

static bool lay(int r, int c) {
    field[r][c] = 'x';
    if (c == C - 1) return true;
    for (int next = r - 1; next <= r + 1; next++)
        if (next >= 0 && next < R && field[next][c + 1] == '.' && lay(next, c + 1)) return true;
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> R >> C;
    field.resize(R);
    for (string& row : field) cin >> row;
    int pipes = 0;
    for (int r = 0; r < R; r++) pipes += lay(r, 0);
    cout << pipes << '\n';
}
