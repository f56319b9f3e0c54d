#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int solve() {
    int n, r, c, d = 0, steps = 0;
    cin >> n >> r >> c;
    r--, c--;
    vector<string> maze(n);
    for (auto& row : maze) cin >> row;
    vector<unsigned char> faced(n * n);
    while (!(faced[r * n + c] >> d & 1)) {
        faced[r * n + c] |= 1 << d;
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) return steps + 1;
        if (maze[nr][nc] == '#') {
            d = (d + 3) % 4;
            continue;
        }
        r = nr, c = nc, steps++;
        int side = (d + 1) % 4;
        if (maze[r + DR[side]][c + DC[side]] != '#') d = side;
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) printf("%d\n", solve());
}
