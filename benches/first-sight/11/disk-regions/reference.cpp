#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int R, W;
    cin >> R >> W;
    int S = 4 * W + 2, squares = 0, regions = 0;
    vector<char> used((R + 2) * S);
    string row;
    for (int r = 1; r <= R; r++) {
        cin >> row;
        for (int i = 0; i < W; i++) {
            int nibble = row[i] <= '9' ? row[i] - '0' : row[i] - 'a' + 10;
            for (int b = 0; b < 4; b++) squares += used[r * S + 1 + 4 * i + b] = nibble >> (3 - b) & 1;
        }
    }
    vector<int> stack;
    for (int start = 0; start < (int)used.size(); start++) {
        if (!used[start]) continue;
        regions++;
        used[start] = 0;
        stack.push_back(start);
        while (!stack.empty()) {
            int p = stack.back();
            stack.pop_back();
            for (int q : {p - S, p + S, p - 1, p + 1})
                if (used[q]) used[q] = 0, stack.push_back(q);
        }
    }
    cout << squares << '\n' << regions << '\n';
}
