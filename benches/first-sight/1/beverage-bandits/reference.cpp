#include <bits/stdc++.h>
using namespace std;

int main() {
    string map, row;
    int w = 0;
    while (cin >> row) map += row, w = row.size();
    int n = map.size();
    const int step[] = {-w, -1, 1, w};
    vector<int> hp(n, 200), acted(n, -1), seen(n), first(n), level, next;
    int alive[] = {(int)count(map.begin(), map.end(), 'E'), (int)count(map.begin(), map.end(), 'G')}, stamp = 0;
    for (int round = 0;; round++)
        for (int start = 0; start < n; start++) {
            char me = map[start], foe = me == 'E' ? 'G' : 'E';
            if ((me != 'E' && me != 'G') || acted[start] == round) continue;
            if (!alive[foe == 'G']) {
                long long total = 0;
                for (int p = 0; p < n; p++) if (map[p] == me) total += hp[p];
                cout << total * round << "\n";
                return 0;
            }
            auto target = [&](int p) {
                int best = -1;
                for (int d : step) if (map[p + d] == foe && (best < 0 || hp[p + d] < hp[best])) best = p + d;
                return best;
            };
            int at = start, goal = -1;
            level = {start};
            seen[start] = ++stamp;
            while (!level.empty()) {
                for (int p : level) if (target(p) >= 0 && (goal < 0 || p < goal)) goal = p;
                if (goal >= 0) break;
                next.clear();
                for (int p : level) for (int d : step) if (map[p + d] == '.' && seen[p + d] != stamp) {
                    seen[p + d] = stamp;
                    first[p + d] = p == start ? p + d : first[p];
                    next.push_back(p + d);
                }
                level.swap(next);
            }
            if (goal >= 0 && goal != start) {
                at = first[goal];
                swap(map[at], map[start]);
                hp[at] = hp[start];
            }
            acted[at] = round;
            int t = target(at);
            if (t >= 0 && (hp[t] -= 3) <= 0) map[t] = '.', alive[foe == 'G']--;
        }
}
