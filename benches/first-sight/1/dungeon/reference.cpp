#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int DL[] = {1, -1, 0, 0, 0, 0}, DR[] = {0, 0, 1, -1, 0, 0}, DC[] = {0, 0, 0, 0, 1, -1};
    for (int L, R, C; cin >> L >> R >> C && L;) {
        string building, row;
        for (int i = 0; i < L * R; i++) cin >> row, building += row;
        int start = building.find('S'), exit = building.find('E');
        vector<int> time(building.size(), -1);
        queue<array<int, 3>> open;
        open.push({start / (R * C), start / C % R, start % C});
        time[start] = 0;
        for (; !open.empty() && time[exit] < 0; open.pop()) {
            auto [l, r, c] = open.front();
            for (int d = 0; d < 6; d++) {
                int z = l + DL[d], y = r + DR[d], x = c + DC[d], q = (z * R + y) * C + x;
                if (z < 0 || z >= L || y < 0 || y >= R || x < 0 || x >= C) continue;
                if (building[q] == '#' || time[q] >= 0) continue;
                time[q] = time[(l * R + r) * C + c] + 1;
                open.push({z, y, x});
            }
        }
        if (time[exit] < 0) cout << "Trapped!\n";
        else cout << "Escaped in " << time[exit] << " minute(s).\n";
    }
}
