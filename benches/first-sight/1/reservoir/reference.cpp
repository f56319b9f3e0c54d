#include <bits/stdc++.h>
using namespace std;

vector<string> ground;
int top = INT_MAX, bottom = 0;

bool held(int y, int x) { return ground[y + 1][x] == '#' || ground[y + 1][x] == '~'; }

void pour(int y, int x) {
    int end[2];
    for (int side = 0; side < 2; side++) {
        int d = side ? 1 : -1, at = x;
        for (;; at += d) {
            ground[y][at] = '|';
            if (y < bottom && ground[y + 1][at] == '.') pour(y + 1, at);
            if (!held(y, at) || ground[y][at + d] == '#') break;
        }
        end[side] = at;
    }
    if (held(y, end[0]) && held(y, end[1])) fill(&ground[y][end[0]], &ground[y][end[1] + 1], '~');
}

int main() {
    vector<array<int, 4>> veins;
    char axis;
    int place, low, high, left = 500, right = 500;
    while (scanf(" %c=%d, %*c=%d..%d", &axis, &place, &low, &high) == 4) {
        auto v = axis == 'x' ? array{low, high, place, place} : array{place, place, low, high};
        veins.push_back(v);
        top = min(top, v[0]), bottom = max(bottom, v[1]), left = min(left, v[2]), right = max(right, v[3]);
    }
    left -= 2;
    ground.assign(bottom + 2, string(right - left + 3, '.'));
    for (auto [y0, y1, x0, x1] : veins)
        for (int y = y0; y <= y1; y++) for (int x = x0; x <= x1; x++) ground[y][x - left] = '#';
    pour(0, 500 - left);
    long long wet = 0, resting = 0;
    for (int y = top; y <= bottom; y++) for (char c : ground[y]) wet += c == '|' || c == '~', resting += c == '~';
    cout << wet << "\n" << resting << "\n";
}
