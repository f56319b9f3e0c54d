// CodeTree, Pac-Man: every monster is simulated on its own.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Monster {
    signed char r, c, d;
};
constexpr int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

static bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int M, T, pr, pc;
    cin >> M >> T >> pr >> pc;
    pr--, pc--;
    vector<Monster> monsters(M), eggs;
    for (Monster& m : monsters) {
        int r, c, d;
        cin >> r >> c >> d;
        m.r = r - 1, m.c = c - 1, m.d = d - 1;
    }
    int corpse[16] = {};
    while (T--) {
        eggs = monsters;
        int crowd[16] = {};
        for (Monster& m : monsters) {
            for (int turn = 0; turn < 8; turn++) {
                int d = (m.d + turn) & 7, r = m.r + DR[d], c = m.c + DC[d];
                if (!inside(r, c) || (r == pr && c == pc) || corpse[r * 4 + c] > 0) continue;
                m.r = r, m.c = c, m.d = d;
                break;
            }
            crowd[m.r * 4 + m.c]++;
        }

        int best = -1, best_cells = 0, end_r = pr, end_c = pc;
        for (int way = 0; way < 64; way++) {
            int r = pr, c = pc, cells = 0, meal = 0, shift = 4;
            for (; shift >= 0; shift -= 2) {
                int d = (way >> shift & 3) * 2;
                r += DR[d], c += DC[d];
                if (!inside(r, c)) break;
                if (!(cells >> (r * 4 + c) & 1)) meal += crowd[r * 4 + c];
                cells |= 1 << (r * 4 + c);
            }
            if (shift < 0 && meal > best) best = meal, best_cells = cells, end_r = r, end_c = c;
        }
        pr = end_r, pc = end_c;
        auto eaten = [&](const Monster& m) { return best_cells >> (m.r * 4 + m.c) & 1; };
        monsters.erase(remove_if(monsters.begin(), monsters.end(), eaten), monsters.end());

        for (int i = 0; i < 16; i++) {
            if ((best_cells >> i & 1) && crowd[i] > 0) corpse[i] = 3;
            if (corpse[i] > 0) corpse[i]--;
        }
        monsters.insert(monsters.end(), eggs.begin(), eggs.end());
    }
    cout << monsters.size() << '\n';
}
