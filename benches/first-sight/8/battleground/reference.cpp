#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Player {
    int r, c, d, skill, gun = 0;
    long long points = 0;
};

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int n, m, k;
vector<vector<vector<int>>> guns;

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void drop(Player &p) {
    if (p.gun) guns[p.r][p.c].push_back(p.gun);
    p.gun = 0;
}

void rearm(Player &p) {
    drop(p);
    auto &pile = guns[p.r][p.c];
    if (pile.empty()) return;
    auto best = max_element(pile.begin(), pile.end());
    p.gun = *best;
    pile.erase(best);
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    guns.assign(n, vector<vector<int>>(n));
    for (auto &row : guns)
        for (auto &pile : row) {
            int g;
            scanf("%d", &g);
            if (g) pile.push_back(g);
        }
    vector<Player> players(m);
    vector<vector<int>> who(n, vector<int>(n, -1));
    for (int i = 0; i < m; i++) {
        Player &p = players[i];
        scanf("%d %d %d %d", &p.r, &p.c, &p.d, &p.skill);
        who[--p.r][--p.c] = i;
    }
    while (k--)
        for (int i = 0; i < m; i++) {
            Player &p = players[i];
            who[p.r][p.c] = -1;
            if (!inside(p.r + dr[p.d], p.c + dc[p.d])) p.d ^= 2;
            p.r += dr[p.d];
            p.c += dc[p.d];
            int j = who[p.r][p.c];
            if (j < 0) {
                who[p.r][p.c] = i;
                rearm(p);
                continue;
            }
            Player &q = players[j];
            bool wins = make_pair(p.skill + p.gun, p.skill) > make_pair(q.skill + q.gun, q.skill);
            Player &winner = wins ? p : q, &loser = wins ? q : p;
            winner.points += abs(p.skill + p.gun - q.skill - q.gun);
            who[p.r][p.c] = wins ? i : j;
            drop(loser);
            // The cell that p came from is always free.
            while (true) {
                int r = loser.r + dr[loser.d], c = loser.c + dc[loser.d];
                if (inside(r, c) && who[r][c] < 0) {
                    loser.r = r;
                    loser.c = c;
                    break;
                }
                loser.d = (loser.d + 1) % 4;
            }
            who[loser.r][loser.c] = wins ? j : i;
            rearm(loser);
            rearm(winner);
        }
    for (int i = 0; i < m; i++) printf("%lld%c", players[i].points, i + 1 < m ? ' ' : '\n');
}
