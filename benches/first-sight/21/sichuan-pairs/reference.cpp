#include <bits/stdc++.h>
using namespace std;

vector<string> g;

bool clear(int r1, int c1, int r2, int c2, char letter) {
    for (int r = min(r1, r2); r <= max(r1, r2); r++)
        for (int c = min(c1, c2); c <= max(c1, c2); c++)
            if (g[r][c] != '.' && g[r][c] != letter) return false;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n;
        cin >> m >> n;
        g.resize(m);
        map<char, vector<pair<int, int>>> tiles;
        for (int r = 0; r < m; r++) {
            cin >> g[r];
            for (int c = 0; c < n; c++)
                if (g[r][c] >= 'A') tiles[g[r][c]].push_back({r, c});
        }
        string order;
        for (auto it = tiles.begin(); it != tiles.end();) {
            char ch = it->first;
            auto [r1, c1] = it->second[0];
            auto [r2, c2] = it->second[1];
            if ((clear(r1, c1, r1, c2, ch) && clear(r1, c2, r2, c2, ch)) ||
                (clear(r1, c1, r2, c1, ch) && clear(r2, c1, r2, c2, ch))) {
                g[r1][c1] = g[r2][c2] = '.';
                order += ch;
                tiles.erase(it);
                it = tiles.begin();
            } else {
                ++it;
            }
        }
        cout << (tiles.empty() ? order : "IMPOSSIBLE") << '\n';
    }
}
