#include <bits/stdc++.h>
using namespace std;

struct Country {
    string name;
    int r1, c1, r2, c2, day = -1;
};

int main() {
    ios::sync_with_stdio(false);
    const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
    for (int n, number = 1; cin >> n && n; number++) {
        vector<Country> countries(n);
        bool city[12][12] = {};
        int coins[12][12][20] = {}, before[12][12][20];
        for (int i = 0; i < n; i++) {
            auto& k = countries[i];
            cin >> k.name >> k.r1 >> k.c1 >> k.r2 >> k.c2;
            for (int r = k.r1; r <= k.r2; r++)
                for (int c = k.c1; c <= k.c2; c++) city[r][c] = true, coins[r][c][i] = 1000000;
        }
        for (int day = 0, left = n;; day++) {
            for (auto& k : countries) {
                bool full = k.day < 0;
                for (int r = k.r1; r <= k.r2 && full; r++)
                    for (int c = k.c1; c <= k.c2 && full; c++)
                        full = find(coins[r][c], coins[r][c] + n, 0) == coins[r][c] + n;
                if (full) k.day = day, left--;
            }
            if (!left) break;
            memcpy(before, coins, sizeof coins);
            for (int r = 1; r <= 10; r++)
                for (int c = 1; c <= 10; c++)
                    for (int d = 0; d < 4 && city[r][c]; d++) {
                        int y = r + DR[d], x = c + DC[d];
                        if (!city[y][x]) continue;
                        for (int i = 0; i < n; i++) {
                            int share = before[r][c][i] / 1000;
                            coins[r][c][i] -= share;
                            coins[y][x][i] += share;
                        }
                    }
        }
        sort(countries.begin(), countries.end(),
             [](auto& a, auto& b) { return tie(a.day, a.name) < tie(b.day, b.name); });
        printf("Case Number %d\n", number);
        for (auto& k : countries) printf("   %s   %d\n", k.name.c_str(), k.day);
    }
}
