#include <bits/stdc++.h>
using namespace std;

// A point is packed into one number, with 20 bits for each axis.
const long long X = 1LL << 40, Y = 1LL << 20, Z = 1, START = (X + Y + Z) << 19;
const long long STEP[] = {Y, -Y, X, -X, Z, -Z};

int main() {
    ios::sync_with_stdio(false);
    const string WAYS = "UDRLFB";
    unordered_set<long long> segments;
    set<long long> leaves;
    for (string line; cin >> line;) {
        istringstream in(line);
        long long tip = START;
        char way, comma;
        for (int length; in >> way >> length; in >> comma)
            while (length--) segments.insert(tip += STEP[WAYS.find(way)]);
        leaves.insert(tip);
    }
    map<long long, long long> murkiness;
    for (long long p : segments)
        if (p / X == START / X && p % Y == START % Y) murkiness[p] = 0;
    for (long long leaf : leaves) {
        unordered_map<long long, int> sap{{leaf, 0}};
        queue<long long> open;
        for (open.push(leaf); !open.empty(); open.pop()) {
            long long p = open.front();
            int d = sap[p];
            for (long long step : STEP)
                if (segments.count(p + step) && sap.try_emplace(p + step, d + 1).second) open.push(p + step);
        }
        for (auto &[tap, total] : murkiness) total += sap[tap];
    }
    long long best = LLONG_MAX;
    for (auto [tap, total] : murkiness) best = min(best, total);
    printf("%lld\n", best);
}
