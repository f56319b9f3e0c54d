// Baekjoon 1103: the longest path by memoised depth-first search, which stops at a cycle.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

static const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
static int N, M;
static vector<string> field;
static vector<int> most;  // 0 before a visit, -1 while on the path

static int jumps(int r, int c) {
    if (r < 0 || r >= N || c < 0 || c >= M || field[r][c] == 'H') return 0;
    int& known = most[r * M + c];
    if (known < 0) {
        cout << "-1\n";
        exit(0);
    }
    if (known > 0) return known;
    known = -1;
    int length = field[r][c] - '0', best = 0;
    for (int d = 0; d < 4; d++) best = max(best, jumps(r + DR[d] * length, c + DC[d] * length));
    return known = best + 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> M;
    field.resize(N);
    for (string& row : field) cin >> row;
    most.assign(N * M, 0);
    cout << jumps(0, 0) << '\n';
}
