#include <bits/stdc++.h>
using namespace std;

struct Enemy {
    int row, col;
    bool hit;
};
int n, m, range;

int battle(vector<Enemy> enemies, array<int, 3> columns) {
    int kills = 0;
    while (!enemies.empty()) {
        for (int col : columns) {
            Enemy* target = nullptr;
            pair best{INT_MAX, 0};
            for (Enemy& e : enemies) {
                pair key{n - e.row + abs(e.col - col), e.col};
                if (key.first <= range && key < best) best = key, target = &e;
            }
            if (target) target->hit = true;
        }
        size_t kept = 0;
        for (Enemy e : enemies) {
            if (e.hit) kills++;
            else if (++e.row < n) enemies[kept++] = e;
        }
        enemies.resize(kept);
    }
    return kills;
}

int main() {
    cin >> n >> m >> range;
    vector<Enemy> enemies;
    for (int r = 0; r < n; r++)
        for (int c = 0, x; c < m; c++)
            if (cin >> x && x) enemies.push_back({r, c, false});
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, battle(enemies, {a, b, c}));
    cout << best << '\n';
}
