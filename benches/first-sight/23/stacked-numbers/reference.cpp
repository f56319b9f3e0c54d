#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> pile(n * n);
    vector<int> place(n * n + 1);
    for (int i = 0, x; i < n * n; i++) cin >> x, pile[i] = {x}, place[x] = i;
    while (m--) {
        int x;
        cin >> x;
        int from = place[x], r = from / n, c = from % n, best = 0, to = -1;
        for (int i = max(r - 1, 0); i <= min(r + 1, n - 1); i++)
            for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); j++)
                if (i * n + j != from)
                    for (int y : pile[i * n + j])
                        if (y > best) best = y, to = i * n + j;
        if (to < 0) continue;
        auto &source = pile[from];
        auto level = find(source.begin(), source.end(), x);
        for (auto it = level; it != source.end(); ++it) pile[to].push_back(*it), place[*it] = to;
        source.erase(level, source.end());
    }
    for (auto &p : pile) {
        if (p.empty()) cout << "None\n";
        for (int i = (int)p.size() - 1; i >= 0; i--) cout << p[i] << (i ? ' ' : '\n');
    }
}
