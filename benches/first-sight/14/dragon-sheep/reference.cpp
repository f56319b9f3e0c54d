#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int R, C;
vector<string> g;
unordered_map<uint64_t, long long> memo;

// The flock has four bits for each column: the row of its sheep plus one, or 0 if it has none.
long long ways(int r, int c, uint64_t flock, bool sheep_turn) {
    if (!flock) return 1;
    uint64_t key = flock << 9 | r << 5 | c << 1 | sheep_turn;
    if (auto it = memo.find(key); it != memo.end()) return it->second;
    long long total = 0;
    if (sheep_turn) {
        bool able = false;
        for (int col = 0; col < C; col++) {
            int below = flock >> 4 * col & 15;
            if (!below || (below == r && col == c && g[r][c] != '#')) continue;
            able = true;
            if (below < R) total += ways(r, c, flock + (1ULL << 4 * col), false);
        }
        if (!able) total = ways(r, c, flock, false);
    } else {
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
            bool eats = int(flock >> 4 * nc & 15) == nr + 1 && g[nr][nc] != '#';
            total += ways(nr, nc, eats ? flock & ~(15ULL << 4 * nc) : flock, true);
        }
    }
    return memo[key] = total;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        cin >> R >> C;
        g.resize(R);
        int dr = 0, dc = 0;
        uint64_t flock = 0;
        for (int r = 0; r < R; r++) {
            cin >> g[r];
            for (int c = 0; c < C; c++) {
                if (g[r][c] == 'D') dr = r, dc = c;
                if (g[r][c] == 'S') flock |= uint64_t(r + 1) << 4 * c;
            }
        }
        memo.clear();
        printf("%lld\n", ways(dr, dc, flock, true));
    }
}
