// Filling Puzzle Pieces: floods each hole and piece, and matches them by the least of their four rotations.
#include <bits/stdc++.h>
using namespace std;

using Cells = vector<pair<int, int>>;
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

vector<Cells> readGroups(int n, int value) {
    vector<vector<int>> g(n, vector<int>(n));
    for (auto &row : g)
        for (int &v : row) cin >> v;
    vector<Cells> groups;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (g[r][c] != value) continue;
            Cells group{{r, c}};
            g[r][c] = -1;
            for (size_t i = 0; i < group.size(); i++)
                for (int d = 0; d < 4; d++) {
                    int nr = group[i].first + DR[d], nc = group[i].second + DC[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= n || g[nr][nc] != value) continue;
                    g[nr][nc] = -1;
                    group.push_back({nr, nc});
                }
            groups.push_back(move(group));
        }
    return groups;
}

Cells form(Cells cells) {
    Cells least;
    for (int turn = 0; turn < 4; turn++) {
        for (auto &p : cells) p = {p.second, -p.first};
        sort(cells.begin(), cells.end());
        auto [top, left] = cells[0];
        for (auto &[r, c] : cells) r -= top, c -= left;
        if (turn == 0 || cells < least) least = cells;
    }
    return least;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, filled = 0;
        cin >> n;
        vector<Cells> holes = readGroups(n, 0), pieces = readGroups(n, 1);
        map<Cells, int> spare;
        for (const Cells &piece : pieces) spare[form(piece)]++;
        for (const Cells &hole : holes) {
            auto found = spare.find(form(hole));
            if (found != spare.end() && found->second > 0) found->second--, filled += hole.size();
        }
        cout << filled << '\n';
    }
}
