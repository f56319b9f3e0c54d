#include <algorithm>
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    vector<vector<int>> power(n, vector<int>(m)), fired = power;
    for (auto &row : power)
        for (int &x : row) scanf("%d", &x);
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    auto key = [&](Cell p) {
        auto [r, c] = p;
        return make_tuple(power[r][c], -fired[r][c], -(r + c), -c);
    };
    for (int turn = 1; turn <= k; turn++) {
        int standing = 0;
        Cell attacker, target;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (!power[r][c]) continue;
                if (!standing || key({r, c}) < key(attacker)) attacker = {r, c};
                if (!standing || key({r, c}) > key(target)) target = {r, c};
                standing++;
            }
        if (standing < 2) break;
        auto [ar, ac] = attacker;
        auto [tr, tc] = target;
        int strength = power[ar][ac] += n + m;
        fired[ar][ac] = turn;

        vector<vector<Cell>> from(n, vector<Cell>(m, {-1, -1}));
        queue<Cell> q;
        q.push(attacker);
        from[ar][ac] = attacker;
        while (!q.empty() && from[tr][tc].first < 0) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = (r + dr[d] + n) % n, nc = (c + dc[d] + m) % m;
                if (!power[nr][nc] || from[nr][nc].first >= 0) continue;
                from[nr][nc] = {r, c};
                q.push({nr, nc});
            }
        }

        vector<vector<char>> involved(n, vector<char>(m));
        involved[ar][ac] = 1;
        auto hit = [&](int r, int c, int damage) {
            if (involved[r][c]) return;
            involved[r][c] = 1;
            power[r][c] = max(0, power[r][c] - damage);
        };
        hit(tr, tc, strength);
        if (from[tr][tc].first >= 0) {
            for (Cell p = from[tr][tc]; p != attacker; p = from[p.first][p.second])
                hit(p.first, p.second, strength / 2);
        } else {
            for (int i = -1; i <= 1; i++)
                for (int j = -1; j <= 1; j++) hit((tr + i + n) % n, (tc + j + m) % m, strength / 2);
        }
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (power[r][c] && !involved[r][c]) power[r][c]++;
    }
    int best = 0;
    for (auto &row : power)
        for (int x : row) best = max(best, x);
    printf("%d\n", best);
}
