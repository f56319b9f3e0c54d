#include <bits/stdc++.h>
using namespace std;

const int BLACK = -1, EMPTY = -2, DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int n, colours;
vector<int> block;

void fall() {
    for (int c = 0; c < n; c++) for (int r = n - 1, to = r; r >= 0; r--) {
        if (block[r * n + c] == BLACK) to = r - 1;
        else if (block[r * n + c] != EMPTY) swap(block[r * n + c], block[to-- * n + c]);
    }
}

int main() {
    cin >> n >> colours;
    block.resize(n * n);
    for (int& b : block) cin >> b;
    long long score = 0;
    for (;;) {
        vector<int> seen(n * n), best, group;
        pair<size_t, int> record{2, 0};
        for (int p = 0; p < n * n; p++) if (block[p] > 0 && !seen[p]) {
            group = {p};
            seen[p] = true;
            for (size_t i = 0; i < group.size(); i++) for (int d = 0; d < 4; d++) {
                int r = group[i] / n + DR[d], c = group[i] % n + DC[d], q = r * n + c;
                if (r < 0 || r >= n || c < 0 || c >= n || seen[q] || (block[q] && block[q] != block[p])) continue;
                seen[q] = true;
                group.push_back(q);
            }
            int rainbows = 0;
            for (int q : group) if (!block[q]) rainbows++, seen[q] = false;
            if (pair{group.size(), rainbows} >= record) record = {group.size(), rainbows}, best = group;
        }
        if (best.empty()) break;
        score += best.size() * best.size();
        for (int p : best) block[p] = EMPTY;
        fall();
        vector<int> old = block;
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) block[r * n + c] = old[c * n + n - 1 - r];
        fall();
    }
    cout << score << "\n";
}
