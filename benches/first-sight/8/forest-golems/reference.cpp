#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int DR[5] = {-1, 0, 1, 0, 0}, DC[5] = {0, 1, 0, -1, 0};
int R, C, K;
vector<vector<int>> owner, door, seen;

// Rows 0 to 2 lie above the forest.
bool inside(int r, int c) { return r >= 0 && r < R + 3 && c >= 0 && c < C; }

bool fits(int r, int c) {
    for (int d = 0; d < 5; d++)
        if (!inside(r + DR[d], c + DC[d]) || owner[r + DR[d]][c + DC[d]]) return false;
    return true;
}

int southmost(int r0, int c0, int id) {
    queue<pair<int, int>> q;
    q.push({r0, c0});
    seen[r0][c0] = id;
    int best = r0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        best = max(best, r);
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (!inside(y, x) || !owner[y][x] || seen[y][x] == id) continue;
            if (owner[y][x] != owner[r][c] && !door[r][c]) continue;
            seen[y][x] = id;
            q.push({y, x});
        }
    }
    return best - 2;
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    owner.assign(R + 3, vector<int>(C, 0));
    door = seen = owner;
    long long total = 0;
    for (int id = 1; id <= K; id++) {
        int r = 1, c, d;
        scanf("%d %d", &c, &d);
        c--;
        while (true) {
            if (fits(r + 1, c)) r++;
            else if (fits(r, c - 1) && fits(r + 1, c - 1)) r++, c--, d = (d + 3) % 4;
            else if (fits(r, c + 1) && fits(r + 1, c + 1)) r++, c++, d = (d + 1) % 4;
            else break;
        }
        if (r < 4) {
            for (auto& row : owner) fill(row.begin(), row.end(), 0);
            for (auto& row : door) fill(row.begin(), row.end(), 0);
            continue;
        }
        for (int i = 0; i < 5; i++) owner[r + DR[i]][c + DC[i]] = id;
        door[r + DR[d]][c + DC[d]] = 1;
        total += southmost(r, c, id);
    }
    printf("%lld\n", total);
}
