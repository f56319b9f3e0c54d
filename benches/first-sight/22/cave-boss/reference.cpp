#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int N, M;
vector<int> cave, dist, frontier;

bool inside(int r, int c) { return r >= 0 && r < N && c >= 0 && c < M; }

int lair(int r, int c, int d) {
    for (int seen = 1, leg = 2; seen < N * M; leg++, d = (d + 1) % 4)
        for (int i = 0; i < leg / 2; i++) {
            r += DR[d], c += DC[d];
            if (!inside(r, c)) continue;
            if (cave[r * M + c] == 1) return r * M + c;
            seen++;
        }
    return -1;
}

int steps(int from, int to, int boss) {
    dist.assign(N * M, -1);
    frontier.assign(1, from);
    dist[from] = 0;
    for (size_t i = 0; i < frontier.size(); i++) {
        int p = frontier[i];
        if (p == to) return dist[p];
        for (int d = 0; d < 4; d++) {
            int r = p / M + DR[d], c = p % M + DC[d], n = r * M + c;
            if (!inside(r, c) || cave[n] == 1 || n == boss || dist[n] >= 0) continue;
            dist[n] = dist[p] + 1;
            frontier.push_back(n);
        }
    }
    return INT_MAX;
}

void solve() {
    cin >> N >> M;
    cave.resize(N * M);
    int ar = 0, ac = 0, br = 0, bc = 0, ad = 0, health, attack, bossHealth, bossAttack;
    for (int i = 0; i < N * M; i++) {
        cin >> cave[i];
        if (cave[i] == 2) ar = i / M, ac = i % M;
        if (cave[i] == 3) br = i / M, bc = i % M;
    }
    cin >> health >> attack >> bossHealth >> bossAttack;
    while (br + DR[ad] != ar || bc + DC[ad] != ac) ad++;
    for (int bd = ad; (bossHealth -= attack) > 0;) {
        int oldR = ar, oldC = ac, turns = 0;
        for (; turns < 4; turns++, health--, ad = (ad + 1) % 4) {
            int r = ar + DR[ad], c = ac + DC[ad];
            if (!inside(r, c) || cave[r * M + c] == 1 || (r == br && c == bc)) continue;
            ar = r, ac = c;
            break;
        }
        if (health <= 0) break;
        int from = lair(br, bc, bd);
        if (from >= 0) health -= max(0, bossAttack - steps(from, ar * M + ac, br * M + bc));
        if (health <= 0) break;
        if (turns < 4) br = oldR, bc = oldC, bd = ad;
    }
    printf("%s %d %d\n", bossHealth <= 0 ? "VICTORY!" : "CAVELIFE...", health, bossHealth);
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) solve();
}
