#include <bits/stdc++.h>
using namespace std;

const int DR[] = {1, 0, -1, 0}, DC[] = {0, -1, 0, 1};

struct Zombie {
    int row, col, step;
};

bool survives() {
    int n;
    string orders;
    cin >> n >> orders;
    vector<string> hall(n);
    vector<Zombie> zombies;
    vector<int> crowd(n * n);
    vector<char> lit(n * n);
    for (int r = 0; r < n; r++) {
        cin >> hall[r];
        for (int c = 0; c < n; c++)
            if (hall[r][c] == 'Z') zombies.push_back({r, c, 1}), crowd[r * n + c]++;
    }
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; };
    int r = 0, c = 0, d = 0;
    for (char order : orders) {
        if (order == 'L') d = (d + 3) % 4;
        else if (order == 'R') d = (d + 1) % 4;
        else if (inside(r + DR[d], c + DC[d])) {
            r += DR[d], c += DC[d];
            if (hall[r][c] == 'S')
                for (int i = r - 1; i <= r + 1; i++)
                    for (int j = c - 1; j <= c + 1; j++)
                        if (inside(i, j)) lit[i * n + j] = 1;
        }
        if (!lit[r * n + c] && crowd[r * n + c]) return false;
        for (auto &z : zombies) {
            if (z.row + z.step < 0 || z.row + z.step >= n) {
                z.step = -z.step;
                continue;
            }
            crowd[z.row * n + z.col]--;
            z.row += z.step;
            crowd[z.row * n + z.col]++;
        }
        if (!lit[r * n + c] && crowd[r * n + c]) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) puts(survives() ? "Phew..." : "Aaaaaah!");
}
