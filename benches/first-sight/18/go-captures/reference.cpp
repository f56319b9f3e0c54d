#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int N, M, g[64][64];
bool seen[64][64];
pair<int, int> todo[64 * 64];

int killed() {
    memset(seen, 0, sizeof seen);
    int total = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) {
            if (g[r][c] != 2 || seen[r][c]) continue;
            int size = 0;
            bool alive = false;
            todo[size++] = {r, c};
            seen[r][c] = true;
            for (int i = 0; i < size; i++)
                for (int d = 0; d < 4; d++) {
                    int nr = todo[i].first + DR[d], nc = todo[i].second + DC[d];
                    if (nr < 0 || nr >= N || nc < 0 || nc >= M) continue;
                    if (g[nr][nc] == 0) alive = true;
                    if (g[nr][nc] == 2 && !seen[nr][nc]) seen[nr][nc] = true, todo[size++] = {nr, nc};
                }
            if (!alive) total += size;
        }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M;
    vector<int*> empty;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) {
            cin >> g[r][c];
            if (g[r][c] == 0) empty.push_back(&g[r][c]);
        }
    int best = 0;
    for (size_t i = 0; i < empty.size(); i++)
        for (size_t j = i + 1; j < empty.size(); j++) {
            *empty[i] = *empty[j] = 1;
            best = max(best, killed());
            *empty[i] = *empty[j] = 0;
        }
    cout << best << '\n';
}
