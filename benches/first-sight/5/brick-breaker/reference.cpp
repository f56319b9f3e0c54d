#include <bits/stdc++.h>
using namespace std;

using Wall = array<array<int, 12>, 15>;
int N, W, H;

void blast(Wall& g, int r, int c) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int power = g[r][c];
    g[r][c] = 0;
    for (int d = 0; d < 4; d++)
        for (int k = 1; k < power; k++) {
            int y = r + dr[d] * k, x = c + dc[d] * k;
            if (y >= 0 && y < H && x >= 0 && x < W && g[y][x]) blast(g, y, x);
        }
}

int fewestLeft(const Wall& g, int balls) {
    if (!balls) {
        int left = 0;
        for (int r = 0; r < H; r++)
            for (int c = 0; c < W; c++) left += g[r][c] > 0;
        return left;
    }
    int best = INT_MAX;
    for (int column = 0; column < W; column++) {
        Wall next = g;
        int top = 0;
        while (top < H && !next[top][column]) top++;
        if (top < H) blast(next, top, column);
        for (int c = 0; c < W; c++)
            for (int r = H - 1, to = H - 1; r >= 0; r--)
                if (next[r][c]) swap(next[r][c], next[to--][c]);
        best = min(best, fewestLeft(next, balls - 1));
    }
    return best;
}

int main() {
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        cin >> N >> W >> H;
        Wall g{};
        for (int r = 0; r < H; r++)
            for (int c = 0; c < W; c++) cin >> g[r][c];
        cout << "#" << t << " " << fewestLeft(g, N) << "\n";
    }
}
