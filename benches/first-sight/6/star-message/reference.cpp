#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Star { int x, y, dx, dy; };

int main() {
    vector<Star> stars;
    for (Star s; scanf(" position=<%d,%d> velocity=<%d,%d>", &s.x, &s.y, &s.dx, &s.dy) == 4;) stars.push_back(s);
    auto bounds = [&](int t) {
        array<int, 4> b{1 << 30, -(1 << 30), 1 << 30, -(1 << 30)};
        for (auto& s : stars) {
            int x = s.x + s.dx * t, y = s.y + s.dy * t;
            b = {min(b[0], x), max(b[1], x), min(b[2], y), max(b[3], y)};
        }
        return b;
    };
    int t = 0;
    auto b = bounds(0);
    for (;; t++) {
        auto n = bounds(t + 1);
        if (n[1] - n[0] + n[3] - n[2] >= b[1] - b[0] + b[3] - b[2]) break;
        b = n;
    }
    vector<string> sky(b[3] - b[2] + 1, string(b[1] - b[0] + 1, '.'));
    for (auto& s : stars) sky[s.y + s.dy * t - b[2]][s.x + s.dx * t - b[0]] = '#';
    for (auto& row : sky) cout << row << '\n';
    cout << t << '\n';
}
