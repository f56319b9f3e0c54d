#include <bits/stdc++.h>
using namespace std;

struct Trip {
    int r, c, dr, dc, length;
};
vector<vector<Trip>> trips;
vector<Trip> chosen;

bool clash(const Trip& a, const Trip& b) {
    for (int second = 1; second <= 7; second++) {
        int i = min(second, a.length), j = min(second, b.length);
        if (a.r + a.dr * i == b.r + b.dr * j && a.c + a.dc * i == b.c + b.dc * j) return true;
    }
    return false;
}

int combinations() {
    if (chosen.size() == trips.size()) return 1;
    int total = 0;
    for (auto& trip : trips[chosen.size()]) {
        if (any_of(chosen.begin(), chosen.end(), [&](auto& other) { return clash(trip, other); })) continue;
        chosen.push_back(trip);
        total += combinations();
        chosen.pop_back();
    }
    return total;
}

int main() {
    int T, N;
    for (cin >> T; T--;) {
        cin >> N;
        trips.assign(N, {});
        for (auto& own : trips) {
            string name;
            int r, c;
            cin >> name >> r >> c;
            own.push_back({r, c, 0, 0, 0});
            for (int dr = -1; dr <= 1; dr++)
                for (int dc = -1; dc <= 1; dc++) {
                    if ((!dr && !dc) || name == (dr && dc ? "rook" : "bishop")) continue;
                    for (int k = 1; min(r + dr * k, c + dc * k) >= 1 && max(r + dr * k, c + dc * k) <= 8; k++)
                        own.push_back({r, c, dr, dc, k});
                }
        }
        printf("%d\n", combinations());
    }
}
