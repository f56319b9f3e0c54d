#include <bits/stdc++.h>
using namespace std;

enum { RED, PINK, ORANGE, BLUE, PURPLE };
const int STILL = 4;

int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + ch - '0';
    return n;
}

struct State {
    int at, smelly, sliding, steps;
};

int main() {
    int n = readInt(), m = readInt(), w = m + 2;
    vector<char> tile((n + 2) * w, RED);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) tile[r * w + c] = readInt();
    const int offset[] = {-w, w, -1, 1};
    vector<array<array<bool, 5>, 2>> seen(tile.size());
    queue<State> todo;
    todo.push({w + 1, 0, STILL, 0});
    seen[w + 1][0][STILL] = true;
    while (!todo.empty()) {
        State s = todo.front();
        todo.pop();
        if (s.at == n * w + m) {
            printf("%d\n", s.steps);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            if (s.sliding != STILL && s.sliding != d) continue;
            int to = s.at + offset[d], smelly = s.smelly, sliding = STILL;
            if (tile[to] == RED || (tile[to] == BLUE && !smelly)) continue;
            if (tile[to] == ORANGE) smelly = 1;
            if (tile[to] == PURPLE) {
                smelly = 0;
                int beyond = tile[to + offset[d]];
                if (beyond != RED && beyond != BLUE) sliding = d;
            }
            if (seen[to][smelly][sliding]) continue;
            seen[to][smelly][sliding] = true;
            todo.push({to, smelly, sliding, s.steps + 1});
        }
    }
    puts("-1");
}
