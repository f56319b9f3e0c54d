#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, w;
    cin >> h >> w;
    int stride = w + 2;
    string g((h + 2) * stride, '#'), row;
    for (int r = 1; r <= h; r++) {
        cin >> row;
        g.replace(r * stride + 1, w, row);
    }
    vector<int> steps(g.size() * 2, -1);
    queue<int> todo;
    todo.push(g.find('S') * 2);
    steps[todo.front()] = 0;
    for (; !todo.empty(); todo.pop()) {
        int state = todo.front(), p = state / 2, toggled = state & 1;
        if (g[p] == 'G') return printf("%d\n", steps[state]), 0;
        for (int d : {-stride, stride, -1, 1}) {
            char ch = g[p + d];
            if (ch == '#' || ch == (toggled ? 'o' : 'x')) continue;
            int next = (p + d) * 2 + (toggled ^ (ch == '?'));
            if (steps[next] < 0) steps[next] = steps[state] + 1, todo.push(next);
        }
    }
    puts("-1");
}
