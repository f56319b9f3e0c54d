// CodeTree "Hide and Seek": simulate each turn with one pass over the runners that are left.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};

struct Runner {
    int r, c, d;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, h, k;
    cin >> n >> m >> h >> k;
    vector<Runner> runners(m);
    for (auto& p : runners) cin >> p.r >> p.c >> p.d;  // The codes 1 (right) and 2 (down) index DR and DC.
    vector<vector<char>> tree(n + 1, vector<char>(n + 1));
    for (int i = 0, r, c; i < h; i++) {
        cin >> r >> c;
        tree[r][c] = 1;
    }
    // The heading of each step out to the corner, and then of each step back.
    vector<int> tour;
    int steps = n * n - 1;
    for (int leg = 0; (int)tour.size() < steps; leg++)
        for (int i = 0; i <= leg / 2 && (int)tour.size() < steps; i++) tour.push_back(leg % 4);
    for (int i = steps - 1; i >= 0; i--) tour.push_back(tour[i] ^ 2);

    auto inside = [&](int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; };
    int sr = n / 2 + 1, sc = sr;
    long long score = 0;
    for (int turn = 1; turn <= k; turn++) {
        int step = tour[(turn - 1) % tour.size()], facing = tour[turn % tour.size()];
        int tr = sr + DR[step], tc = sc + DC[step];
        for (size_t i = 0; i < runners.size();) {
            Runner& p = runners[i];
            // The seeker's step and its sight reach 3 cells in all, so a runner further off is not caught either.
            if (abs(p.r - sr) + abs(p.c - sc) > 3) {
                i++;
                continue;
            }
            if (!inside(p.r + DR[p.d], p.c + DC[p.d])) p.d ^= 2;
            int nr = p.r + DR[p.d], nc = p.c + DC[p.d];
            if (nr != sr || nc != sc) p.r = nr, p.c = nc;
            bool seen = false;
            for (int j = 0; j < 3; j++) seen |= p.r == tr + DR[facing] * j && p.c == tc + DC[facing] * j;
            if (seen && !tree[p.r][p.c]) {
                score += turn;
                p = runners.back();
                runners.pop_back();
            } else {
                i++;
            }
        }
        sr = tr, sc = tc;
    }
    cout << score << '\n';
}
