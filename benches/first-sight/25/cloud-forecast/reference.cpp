#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, -1, -2, 1, 2, 0, 0, 0, 0}, DC[] = {0, 0, 0, 0, 0, -1, -2, 1, 2};

// Rain on the four corners covers the whole country, so only their dry spells are kept.
struct State {
    int r, c;
    array<int, 4> dry;
};

bool rain(State& s, int festivals) {
    if (festivals & 0x33 << (s.r * 4 + s.c)) return false;
    for (int i = 0; i < 4; i++) {
        s.dry[i] = s.r == i / 2 * 2 && s.c == i % 2 * 2 ? 0 : s.dry[i] + 1;
        if (s.dry[i] >= 7) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    for (int N; cin >> N && N;) {
        vector<int> festivals(N), seen(9 * 7 * 7 * 7 * 7);
        for (int& mask : festivals)
            for (int i = 0, flag; i < 16; i++) cin >> flag, mask |= flag << i;
        vector<State> today, tomorrow;
        State start{1, 1, {}};
        if (rain(start, festivals[0])) today.push_back(start);
        for (int day = 1; day < N; day++) {
            tomorrow.clear();
            for (auto& s : today)
                for (int d = 0; d < 9; d++) {
                    State t{s.r + DR[d], s.c + DC[d], s.dry};
                    if (t.r < 0 || t.r > 2 || t.c < 0 || t.c > 2 || !rain(t, festivals[day])) continue;
                    int key = t.r * 3 + t.c;
                    for (int days : t.dry) key = key * 7 + days;
                    if (seen[key] != day) seen[key] = day, tomorrow.push_back(t);
                }
            swap(today, tomorrow);
        }
        printf("%d\n", !today.empty());
    }
}
