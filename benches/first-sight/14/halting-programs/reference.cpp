#include <bits/stdc++.h>
using namespace std;

enum { UP, DOWN, LEFT, RIGHT };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

bool halts(const vector<string>& program) {
    int rows = program.size(), cols = program[0].size();
    vector<char> seen(rows * cols * 64);
    queue<array<int, 4>> todo;
    auto visit = [&](int r, int c, int d, int memory) {
        char& mark = seen[((r * cols + c) * 4 + d) * 16 + memory];
        if (!mark) mark = 1, todo.push({r, c, d, memory});
    };
    visit(0, 0, RIGHT, 0);
    while (!todo.empty()) {
        auto [r, c, d, memory] = todo.front();
        todo.pop();
        char command = program[r][c];
        switch (command) {
            case '@': return true;
            case '<': d = LEFT; break;
            case '>': d = RIGHT; break;
            case '^': d = UP; break;
            case 'v': d = DOWN; break;
            case '_': d = memory ? LEFT : RIGHT; break;
            case '|': d = memory ? UP : DOWN; break;
            case '+': memory = (memory + 1) % 16; break;
            case '-': memory = (memory + 15) % 16; break;
            default:
                if (isdigit(command)) memory = command - '0';
        }
        for (int e = 0; e < 4; e++)
            if (e == d || command == '?') visit((r + DR[e] + rows) % rows, (c + DC[e] + cols) % cols, e, memory);
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> program(rows);
        for (auto& row : program) cin >> row;
        cout << '#' << t << (halts(program) ? " YES\n" : " NO\n");
    }
}
