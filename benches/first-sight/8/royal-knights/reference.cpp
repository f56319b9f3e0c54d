#include <cstdio>
#include <vector>
using namespace std;

struct Knight {
    int r, c, h, w, health, damage;
};
const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};

int main() {
    int L, N, Q;
    scanf("%d %d %d", &L, &N, &Q);
    vector<vector<int>> cell(L + 2, vector<int>(L + 2, 2)), owner(L + 2, vector<int>(L + 2, 0));
    for (int r = 1; r <= L; r++)
        for (int c = 1; c <= L; c++) scanf("%d", &cell[r][c]);
    vector<Knight> knights(N + 1);
    auto paint = [&](const Knight& k, int value) {
        for (int r = k.r; r < k.r + k.h; r++)
            for (int c = k.c; c < k.c + k.w; c++) owner[r][c] = value;
    };
    for (int i = 1; i <= N; i++) {
        Knight& k = knights[i];
        scanf("%d %d %d %d %d", &k.r, &k.c, &k.h, &k.w, &k.health);
        paint(k, i);
    }
    vector<int> seen(N + 1, 0), chain;
    for (int q = 1; q <= Q; q++) {
        int who, d;
        scanf("%d %d", &who, &d);
        if (knights[who].damage >= knights[who].health) continue;
        chain.assign(1, who);
        seen[who] = q;
        bool blocked = false;
        for (size_t i = 0; i < chain.size() && !blocked; i++) {
            const Knight& k = knights[chain[i]];
            for (int r = k.r + DR[d]; r < k.r + DR[d] + k.h; r++)
                for (int c = k.c + DC[d]; c < k.c + DC[d] + k.w; c++) {
                    if (cell[r][c] == 2) blocked = true;
                    int other = owner[r][c];
                    if (other && seen[other] != q) {
                        seen[other] = q;
                        chain.push_back(other);
                    }
                }
        }
        if (blocked) continue;
        for (int i : chain) paint(knights[i], 0);
        for (int i : chain) {
            Knight& k = knights[i];
            k.r += DR[d];
            k.c += DC[d];
            if (i != who)
                for (int r = k.r; r < k.r + k.h; r++)
                    for (int c = k.c; c < k.c + k.w; c++) k.damage += cell[r][c] == 1;
            if (k.damage < k.health) paint(k, i);
        }
    }
    long long total = 0;
    for (int i = 1; i <= N; i++)
        if (knights[i].damage < knights[i].health) total += knights[i].damage;
    printf("%lld\n", total);
}
