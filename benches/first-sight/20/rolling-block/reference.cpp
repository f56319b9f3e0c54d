#include <bits/stdc++.h>
using namespace std;

// A block is its top left cell and a pose: 0 standing, 1 along a row, 2 along a column.
struct Block {
    int r, c, pose;
};
const Block ROLL[3][4] = {
    {{-2, 0, 2}, {1, 0, 2}, {0, -2, 1}, {0, 1, 1}},
    {{-1, 0, 1}, {1, 0, 1}, {0, -1, 0}, {0, 2, 0}},
    {{-1, 0, 0}, {2, 0, 0}, {0, -1, 2}, {0, 1, 2}},
};
int R, C;
vector<string> g;

bool solid(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C && g[r][c] != '#'; }

bool rests(Block b) {
    if (!solid(b.r, b.c)) return false;
    return b.pose == 0 ? g[b.r][b.c] != 'E' : solid(b.r + (b.pose == 2), b.c + (b.pose == 1));
}

int fewest() {
    Block start{-1, -1, 0};
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (g[r][c] != 'X') continue;
            if (start.r < 0) start = {r, c, 0};
            else start.pose = r == start.r ? 1 : 2;
        }
    vector<int> dist(R * C * 3, -1);
    auto at = [&](Block b) -> int& { return dist[(b.r * C + b.c) * 3 + b.pose]; };
    queue<Block> todo;
    at(start) = 0;
    for (todo.push(start); !todo.empty(); todo.pop()) {
        Block b = todo.front();
        if (b.pose == 0 && g[b.r][b.c] == 'O') return at(b);
        for (Block roll : ROLL[b.pose]) {
            Block n{b.r + roll.r, b.c + roll.c, roll.pose};
            if (rests(n) && at(n) < 0) at(n) = at(b) + 1, todo.push(n);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> R >> C && R) {
        g.resize(R);
        for (string& row : g) cin >> row;
        int rolls = fewest();
        if (rolls < 0) puts("Impossible");
        else printf("%d\n", rolls);
    }
}
