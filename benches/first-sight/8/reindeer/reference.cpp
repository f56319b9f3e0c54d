#include <cstdio>
#include <tuple>
#include <vector>
using namespace std;

struct Santa {
    int r, c, wakes = 0;
    bool out = false;
    long long score = 0;
};

int n, m, p, C, D, rr, rc;
vector<Santa> santas;
vector<vector<int>> who;

bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }
int gap(int r, int c) { return (r - rr) * (r - rr) + (c - rc) * (c - rc); }
int sign(int x) { return (x > 0) - (x < 0); }

void land(int i, int r, int c, int dr, int dc) {
    if (!inside(r, c)) {
        santas[i].out = true;
        return;
    }
    if (who[r][c]) land(who[r][c], r + dr, c + dc, dr, dc);
    who[r][c] = i;
    santas[i].r = r;
    santas[i].c = c;
}

void crash(int i, int dr, int dc, int strength, int turn) {
    Santa &s = santas[i];
    s.score += strength;
    s.wakes = turn + 2;
    who[s.r][s.c] = 0;
    land(i, rr + dr * strength, rc + dc * strength, dr, dc);
}

int main() {
    scanf("%d %d %d %d %d %d %d", &n, &m, &p, &C, &D, &rr, &rc);
    santas.resize(p + 1);
    who.assign(n + 1, vector<int>(n + 1));
    for (int j = 0; j < p; j++) {
        int i, r, c;
        scanf("%d %d %d", &i, &r, &c);
        land(i, r, c, 0, 0);
    }
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    auto key = [](const Santa &s) { return make_tuple(gap(s.r, s.c), -s.r, -s.c); };
    for (int turn = 1; turn <= m; turn++) {
        int prey = 0;
        for (int i = 1; i <= p; i++)
            if (!santas[i].out && (!prey || key(santas[i]) < key(santas[prey]))) prey = i;
        if (!prey) break;
        int a = sign(santas[prey].r - rr), b = sign(santas[prey].c - rc);
        rr += a;
        rc += b;
        if (who[rr][rc]) crash(prey, a, b, C, turn);
        for (int i = 1; i <= p; i++) {
            Santa &s = santas[i];
            if (s.out || s.wakes > turn) continue;
            int best = gap(s.r, s.c), way = -1;
            for (int d = 0; d < 4; d++) {
                int r = s.r + dr[d], c = s.c + dc[d];
                if (inside(r, c) && !who[r][c] && gap(r, c) < best) {
                    best = gap(r, c);
                    way = d;
                }
            }
            if (way < 0) continue;
            if (best == 0) {
                crash(i, -dr[way], -dc[way], D, turn);
            } else {
                who[s.r][s.c] = 0;
                land(i, s.r + dr[way], s.c + dc[way], 0, 0);
            }
        }
        for (int i = 1; i <= p; i++)
            if (!santas[i].out) santas[i].score++;
    }
    for (int i = 1; i <= p; i++) printf("%lld%c", santas[i].score, i < p ? ' ' : '\n');
}
