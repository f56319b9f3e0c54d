#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int N;
vector<string> g;
vector<pair<int, int>> spots;

bool attacked(int r, int c) {
    for (int d = 0; d < 4; d++)
        for (int y = r + DR[d], x = c + DC[d]; y >= 0 && y < N && x >= 0 && x < N && g[y][x] != 'X'; y += DR[d], x += DC[d])
            if (g[y][x] == 'R') return true;
    return false;
}

int most(int start) {
    int best = 0;
    for (int i = start; i < (int)spots.size(); i++) {
        auto [r, c] = spots[i];
        if (attacked(r, c)) continue;
        g[r][c] = 'R';
        best = max(best, 1 + most(i + 1));
        g[r][c] = '.';
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> N && N) {
        g.resize(N);
        for (auto &row : g) cin >> row;
        spots.clear();
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (g[r][c] == '.') spots.push_back({r, c});
        printf("%d\n", most(0));
    }
}
