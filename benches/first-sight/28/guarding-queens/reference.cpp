#include <bits/stdc++.h>
using namespace std;

int n, m, row[10], col[10], sum[20], diff[20];
vector<pair<int, int>> marked;
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};

void put(int r, int c, int k) { row[r] += k, col[c] += k, sum[r + c] += k, diff[r - c + 9] += k; }

bool enough(int queens) {
    auto attempt = [&](int r, int c) {
        put(r, c, 1);
        bool ok = enough(queens - 1);
        put(r, c, -1);
        return ok;
    };
    for (auto [r, c] : marked) {
        if (row[r] || col[c] || sum[r + c] || diff[r - c + 9]) continue;
        if (queens == 0) return false;
        if (attempt(r, c)) return true;
        for (int k = 0; k < 8; k++)
            for (int y = r + DR[k], x = c + DC[k]; y >= 0 && y < n && x >= 0 && x < m; y += DR[k], x += DC[k])
                if (attempt(y, x)) return true;
        return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    for (int t = 1; cin >> n && n; t++) {
        cin >> m;
        marked.clear();
        for (int r = 0; r < n; r++) {
            string line;
            cin >> line;
            for (int c = 0; c < m; c++)
                if (line[c] == 'X') marked.push_back({r, c});
        }
        int queens = 0;
        while (!enough(queens)) queens++;
        printf("Case %d: %d\n", t, queens);
    }
}
