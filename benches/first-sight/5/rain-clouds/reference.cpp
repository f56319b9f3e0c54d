#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int dr[] = {0, -1, -1, -1, 0, 1, 1, 1}, dc[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int N, M;
    cin >> N >> M;
    vector<vector<int>> water(N, vector<int>(N));
    for (auto& row : water)
        for (int& w : row) cin >> w;
    vector<pair<int, int>> clouds{{N - 2, 0}, {N - 2, 1}, {N - 1, 0}, {N - 1, 1}};
    while (M--) {
        int d, s;
        cin >> d >> s;
        d--;
        vector<char> rained(N * N);
        for (auto& [r, c] : clouds) {
            r = ((r + dr[d] * s) % N + N) % N;
            c = ((c + dc[d] * s) % N + N) % N;
            water[r][c]++;
            rained[r * N + c] = 1;
        }
        for (auto [r, c] : clouds)
            for (int k = 1; k < 8; k += 2) {
                int y = r + dr[k], x = c + dc[k];
                if (y >= 0 && y < N && x >= 0 && x < N && water[y][x] > 0) water[r][c]++;
            }
        clouds.clear();
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (water[r][c] >= 2 && !rained[r * N + c]) water[r][c] -= 2, clouds.push_back({r, c});
    }
    long long total = 0;
    for (auto& row : water)
        for (int w : row) total += w;
    cout << total << "\n";
}
