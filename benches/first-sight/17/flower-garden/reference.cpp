#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
const int GREEN = 1, RED = 2, FLOWER = GREEN | RED;
int N, M, G, R, garden[50][50];
vector<pair<int, int>> fertile;

int flowers(const vector<int>& poured) {
    int colour[50][50] = {}, when[50][50] = {}, blooms = 0;
    queue<pair<int, int>> todo;
    for (size_t i = 0; i < fertile.size(); i++)
        if (poured[i]) {
            colour[fertile[i].first][fertile[i].second] = poured[i];
            todo.push(fertile[i]);
        }
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        if (colour[r][c] == FLOWER) {
            blooms++;
            continue;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= M || !garden[nr][nc]) continue;
            if (!colour[nr][nc]) {
                when[nr][nc] = when[r][c] + 1;
                todo.push({nr, nc});
            }
            if (when[nr][nc] == when[r][c] + 1) colour[nr][nc] |= colour[r][c];
        }
    }
    return blooms;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M >> G >> R;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) {
            cin >> garden[r][c];
            if (garden[r][c] == 2) fertile.push_back({r, c});
        }
    vector<int> poured(fertile.size() - G - R, 0);
    poured.insert(poured.end(), G, GREEN);
    poured.insert(poured.end(), R, RED);
    int best = 0;
    do best = max(best, flowers(poured));
    while (next_permutation(poured.begin(), poured.end()));
    cout << best << '\n';
}
