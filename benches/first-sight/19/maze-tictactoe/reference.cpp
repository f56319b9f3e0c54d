#include <bits/stdc++.h>
using namespace std;

const int PAPERS = 19683;
const int POW3[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

// A paper is a number in base 3: 0 for an empty square, 1 for M and 2 for O.
bool wins(int paper) {
    for (auto &line : LINES) {
        int a = paper / POW3[line[0]] % 3, b = paper / POW3[line[1]] % 3, c = paper / POW3[line[2]] % 3;
        if (b == 2 && a * c == 2) return true;
    }
    return false;
}

int main() {
    int n, start = 0;
    cin >> n;
    vector<int> mark(n * n), square(n * n);
    for (int i = 0; i < n * n; i++) {
        char a, r, c;
        cin >> a >> r >> c;
        if (a == 'B') start = i;
        if (a == '#') mark[i] = -1;
        if (a == 'M' || a == 'O') mark[i] = a == 'M' ? 1 : 2, square[i] = (r - '1') * 3 + (c - '1');
    }
    vector<char> winning(PAPERS), won(PAPERS), seen(n * n * PAPERS);
    for (int paper = 0; paper < PAPERS; paper++) winning[paper] = wins(paper);
    vector<pair<int, int>> stack = {{start, 0}};
    seen[start] = true;
    while (!stack.empty()) {
        auto [here, paper] = stack.back();
        stack.pop_back();
        if (winning[paper]) {
            won[paper] = true;
            continue;
        }
        for (int next : {here - n, here + n, here - 1, here + 1}) {
            if (mark[next] < 0) continue;
            int after = paper;
            if (mark[next] && paper / POW3[square[next]] % 3 == 0) after += mark[next] * POW3[square[next]];
            if (!seen[after * n * n + next]) seen[after * n * n + next] = true, stack.push_back({next, after});
        }
    }
    printf("%d\n", (int)count(won.begin(), won.end(), true));
}
