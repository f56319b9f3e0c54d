#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>
using namespace std;
using Board = array<array<int, 5>, 5>;

void turnBlock(Board &b, int top, int left) {
    Board old = b;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) b[top + c][left + 2 - r] = old[top + r][left + c];
}

// Clears every group of three or more, and returns the number of pieces in them.
int collect(Board &b) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    bool seen[5][5] = {};
    pair<int, int> q[25];
    int total = 0;
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) {
            if (seen[r][c]) continue;
            seen[r][c] = true;
            int size = 0;
            q[size++] = {r, c};
            for (int i = 0; i < size; i++)
                for (int d = 0; d < 4; d++) {
                    int nr = q[i].first + dr[d], nc = q[i].second + dc[d];
                    if (nr < 0 || nr > 4 || nc < 0 || nc > 4 || seen[nr][nc] || b[nr][nc] != b[r][c]) continue;
                    seen[nr][nc] = true;
                    q[size++] = {nr, nc};
                }
            if (size < 3) continue;
            total += size;
            for (int i = 0; i < size; i++) b[q[i].first][q[i].second] = 0;
        }
    return total;
}

void solve() {
    int k, m;
    scanf("%d %d", &k, &m);
    Board b;
    for (auto &row : b)
        for (int &x : row) scanf("%d", &x);
    vector<int> wall(m);
    for (int &x : wall) scanf("%d", &x);
    int used = 0;
    for (int turn = 0; turn < k; turn++) {
        int best = 0;
        Board chosen = b;
        for (int quarters = 1; quarters <= 3; quarters++)
            for (int c = 0; c < 3; c++)
                for (int r = 0; r < 3; r++) {
                    Board trial = b;
                    for (int i = 0; i < quarters; i++) turnBlock(trial, r, c);
                    int value = collect(trial);
                    if (value > best) {
                        best = value;
                        chosen = trial;
                    }
                }
        if (!best) break;
        b = chosen;
        int haul = 0;
        for (int got = best; got; got = collect(b)) {
            haul += got;
            for (int c = 0; c < 5; c++)
                for (int r = 4; r >= 0; r--)
                    if (!b[r][c]) b[r][c] = wall.at(used++);
        }
        printf(turn ? " %d" : "%d", haul);
    }
    puts("");
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) solve();
}
