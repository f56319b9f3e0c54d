#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

int erased(int mask, int at) {
    mask ^= 1 << at;
    for (int d = 0; d < 4; d++) {
        int r = at / 5 + dr[d], c = at % 5 + dc[d];
        if (r >= 0 && c >= 0 && r < 5 && c < 5 && mask >> (r * 5 + c) & 1) mask = erased(mask, r * 5 + c);
    }
    return mask;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int start = 0;
        for (int i = 0; i < 25; i++) {
            char ch;
            cin >> ch;
            if (ch == '*') start |= 1 << i;
        }
        unordered_set<int> seen{start};
        queue<pair<int, int>> q;
        q.push({start, 0});
        while (true) {
            auto [mask, moves] = q.front();
            q.pop();
            if (!erased(mask, __builtin_ctz(mask))) {
                cout << moves << '\n';
                break;
            }
            for (int at = 0; at < 25; at++) {
                if (!(mask >> at & 1)) continue;
                for (int d = 0; d < 4; d++) {
                    int r = at / 5 + dr[d], c = at % 5 + dc[d];
                    if (r < 0 || c < 0 || r > 4 || c > 4 || mask >> (r * 5 + c) & 1) continue;
                    int next = mask ^ 1 << at ^ 1 << (r * 5 + c);
                    if (seen.insert(next).second) q.push({next, moves + 1});
                }
            }
        }
    }
}
