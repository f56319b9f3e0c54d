#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int ice[92][92];

int longest(int r, int c) {
    ice[r][c] = 0;
    int best = 0;
    for (int d = 0; d < 4; d++)
        if (ice[r + DR[d]][c + DC[d]]) best = max(best, longest(r + DR[d], c + DC[d]));
    ice[r][c] = 1;
    return best + 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int M, N; cin >> M >> N && M;) {
        memset(ice, 0, sizeof ice);
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) cin >> ice[r][c];
        int best = 0;
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++)
                if (ice[r][c]) best = max(best, longest(r, c));
        cout << best << '\n';
    }
}
