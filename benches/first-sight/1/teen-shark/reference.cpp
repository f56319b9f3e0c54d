#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, -1, -1, -1, 0, 1, 1, 1};
struct Tank { int fish[16], place[17], way[17]; };

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int feast(Tank t, int shark) {
    int meal = t.fish[shark], way = t.way[meal], best = 0;
    t.fish[shark] = 0;
    t.place[meal] = -1;
    for (int f = 1; f <= 16; f++) if (int p = t.place[f]; p >= 0)
        for (int& d = t.way[f];; d = (d + 1) % 8) {
            int r = p / 4 + DR[d], c = p % 4 + DC[d], q = r * 4 + c;
            if (!inside(r, c) || q == shark) continue;
            t.place[t.fish[q]] = p;
            t.place[f] = q;
            swap(t.fish[p], t.fish[q]);
            break;
        }
    for (int r = shark / 4 + DR[way], c = shark % 4 + DC[way]; inside(r, c); r += DR[way], c += DC[way])
        if (t.fish[r * 4 + c]) best = max(best, feast(t, r * 4 + c));
    return meal + best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        Tank t{};
        for (int p = 0, f, d; p < 16; p++) cin >> f >> d, t.fish[p] = f, t.place[f] = p, t.way[f] = d - 1;
        cout << feast(t, 0) << "\n";
    }
}
