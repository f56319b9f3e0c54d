#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int N, M, L;
bool stone[22][22];

// A shape has two bits for each link, from the head: the way to the next part of the body.
int fewest(int row, int col, int start) {
    int bits = 2 * (L - 1);
    vector<bool> seen((N * M) << bits);
    queue<array<int, 4>> q;
    auto visit = [&](int r, int c, int shape, int moves) {
        int state = ((r - 1) * M + c - 1) << bits | shape;
        if (!seen[state]) seen[state] = true, q.push({r, c, shape, moves});
    };
    visit(row, col, start, 0);
    for (; !q.empty(); q.pop()) {
        auto [r, c, shape, moves] = q.front();
        if (r == 1 && c == 1) return moves;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 1 || nr > N || nc < 1 || nc > M || stone[nr][nc]) continue;
            bool bites = false;
            for (int i = 0, br = r, bc = c; i < bits && !bites; i += 2) {
                br += DR[shape >> i & 3], bc += DC[shape >> i & 3];
                bites = br == nr && bc == nc;
            }
            if (!bites) visit(nr, nc, (shape << 2 | (d ^ 1)) & ((1 << bits) - 1), moves + 1);
        }
    }
    return -1;
}

int main() {
    for (int test = 1; cin >> N >> M >> L && N; test++) {
        vector<int> r(L), c(L);
        for (int i = 0; i < L; i++) cin >> r[i] >> c[i];
        int shape = 0, K;
        for (int i = 1; i < L; i++)
            for (int d = 0; d < 4; d++)
                if (r[i - 1] + DR[d] == r[i] && c[i - 1] + DC[d] == c[i]) shape |= d << 2 * (i - 1);
        memset(stone, 0, sizeof stone);
        cin >> K;
        for (int a, b; K--;) cin >> a >> b, stone[a][b] = true;
        printf("Case %d: %d\n", test, fewest(r[0], c[0], shape));
    }
}
