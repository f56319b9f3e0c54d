// SWEA 5644: at each moment, try every pair of chargers in range.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Charger {
    int x, y, range, power;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int DX[5] = {0, 0, 1, 0, -1}, DY[5] = {0, -1, 0, 1, 0};
    int T;
    cin >> T;
    for (int test = 1; test <= T; test++) {
        int M, A;
        cin >> M >> A;
        vector<int> walk[2], near[2];
        for (auto& steps : walk) {
            steps.assign(M + 1, 0);  // moment 0 is a step that stays
            for (int t = 1; t <= M; t++) cin >> steps[t];
        }
        vector<Charger> chargers(A);
        for (Charger& k : chargers) cin >> k.x >> k.y >> k.range >> k.power;
        int x[2] = {1, 10}, y[2] = {1, 10};
        long long total = 0;
        for (int t = 0; t <= M; t++) {
            int best = 0;
            for (int who = 0; who < 2; who++) {
                x[who] += DX[walk[who][t]];
                y[who] += DY[walk[who][t]];
                near[who].clear();
                for (int i = 0; i < A; i++) {
                    const Charger& k = chargers[i];
                    if (abs(k.x - x[who]) + abs(k.y - y[who]) > k.range) continue;
                    near[who].push_back(i);
                    best = max(best, k.power);
                }
            }
            for (int p : near[0])
                for (int q : near[1])
                    if (p != q) best = max(best, chargers[p].power + chargers[q].power);
            total += best;
        }
        cout << '#' << test << ' ' << total << '\n';
    }
}
