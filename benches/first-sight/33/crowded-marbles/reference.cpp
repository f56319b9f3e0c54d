#include <bits/stdc++.h>
using namespace std;

struct Marble {
    int at[2], axis, way, speed;
    bool gone;
};

int main() {
    ios::sync_with_stdio(false);
    int n, m, t, k;
    cin >> n >> m >> t >> k;
    vector<Marble> marbles(m);
    for (Marble &b : marbles) {
        char d;
        cin >> b.at[0] >> b.at[1] >> d >> b.speed;
        b.at[0]--, b.at[1]--;
        b.axis = d == 'L' || d == 'R';
        b.way = d == 'D' || d == 'R' ? 1 : -1;
    }
    int lap = 2 * (n - 1);
    vector<vector<int>> on(n * n);
    while (t--) {
        for (int i = 0; i < (int)marbles.size(); i++) {
            Marble &b = marbles[i];
            int &x = b.at[b.axis];
            int unfolded = ((b.way > 0 ? x : lap - x) + b.speed) % lap;
            if (unfolded < n) x = unfolded, b.way = 1;
            else x = lap - unfolded, b.way = -1;
            on[b.at[0] * n + b.at[1]].push_back(i);
        }
        for (auto &group : on) {
            if ((int)group.size() > k) {
                sort(group.begin(), group.end(),
                     [&](int a, int b) { return pair(marbles[a].speed, a) > pair(marbles[b].speed, b); });
                for (size_t i = k; i < group.size(); i++) marbles[group[i]].gone = true;
            }
            group.clear();
        }
        marbles.erase(remove_if(marbles.begin(), marbles.end(), [](const Marble &b) { return b.gone; }), marbles.end());
    }
    printf("%zu\n", marbles.size());
}
