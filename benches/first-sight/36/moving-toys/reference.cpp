#include <bits/stdc++.h>
using namespace std;

int layout() {
    int bits = 0;
    for (int i = 0; i < 16; i++) {
        char ch;
        cin >> ch;
        bits |= (ch - '0') << i;
    }
    return bits;
}

int main() {
    const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
    int t;
    cin >> t;
    while (t--) {
        int start = layout(), wanted = layout();
        vector<int> moves(1 << 16, -1);
        queue<int> open;
        moves[start] = 0;
        for (open.push(start); moves[wanted] < 0; open.pop()) {
            int toys = open.front();
            for (int i = 0; i < 16; i++) {
                if (!(toys >> i & 1)) continue;
                for (int d = 0; d < 4; d++) {
                    int r = i / 4 + DR[d], c = i % 4 + DC[d];
                    if (r < 0 || r > 3 || c < 0 || c > 3 || toys >> (r * 4 + c) & 1) continue;
                    int next = toys ^ 1 << i ^ 1 << (r * 4 + c);
                    if (moves[next] < 0) moves[next] = moves[toys] + 1, open.push(next);
                }
            }
        }
        printf("%d\n", moves[wanted]);
    }
}
