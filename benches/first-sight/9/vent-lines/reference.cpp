// Hydrothermal Venture: draw the lines on a grid of counters, once for each part.
#include <bits/stdc++.h>
using namespace std;

struct Vent {
    int x1, y1, x2, y2;
};

static bool read(int &n) {
    int ch = getchar_unlocked();
    while (ch != EOF && !isdigit(ch)) ch = getchar_unlocked();
    if (ch == EOF) return false;
    for (n = 0; isdigit(ch); ch = getchar_unlocked()) n = n * 10 + ch - '0';
    return true;
}

int main() {
    vector<Vent> vents;
    int side = 0;
    for (Vent v; read(v.x1) && read(v.y1) && read(v.x2) && read(v.y2);) {
        vents.push_back(v);
        side = max({side, v.x1 + 1, v.y1 + 1, v.x2 + 1, v.y2 + 1});
    }
    for (bool diagonals : {false, true}) {
        vector<int> covered((size_t)side * side);
        for (auto [x1, y1, x2, y2] : vents) {
            int dx = (x2 > x1) - (x2 < x1), dy = (y2 > y1) - (y2 < y1);
            if (dx && dy && !diagonals) continue;
            int length = max(abs(x2 - x1), abs(y2 - y1));
            for (int i = 0; i <= length; i++) covered[(size_t)(y1 + dy * i) * side + x1 + dx * i]++;
        }
        printf("%td\n", count_if(covered.begin(), covered.end(), [](int n) { return n >= 2; }));
    }
}
