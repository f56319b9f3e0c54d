#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, days;
    cin >> n >> days;
    vector<vector<int>> snack(n, vector<int>(n));
    vector<vector<long long>> faith(n, vector<long long>(n));
    for (auto& row : snack) {
        string s;
        cin >> s;
        for (int c = 0; c < n; c++) row[c] = s[c] == 'T' ? 1 : s[c] == 'C' ? 2 : 4;
    }
    for (auto& row : faith)
        for (auto& x : row) cin >> x;
    auto inside = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; };
    vector<pair<int, int>> group;
    while (days--) {
        vector<vector<char>> seen(n, vector<char>(n)), preachedTo = seen;
        vector<tuple<int, long long, int, int>> leaders;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (seen[r][c]) continue;
                seen[r][c] = 1;
                group.assign(1, {r, c});
                int lr = r, lc = c;
                for (size_t i = 0; i < group.size(); i++) {
                    auto [gr, gc] = group[i];
                    if (tuple(-faith[gr][gc], gr, gc) < tuple(-faith[lr][lc], lr, lc)) lr = gr, lc = gc;
                    for (int d = 0; d < 4; d++) {
                        int nr = gr + DR[d], nc = gc + DC[d];
                        if (!inside(nr, nc) || seen[nr][nc] || snack[nr][nc] != snack[r][c]) continue;
                        seen[nr][nc] = 1;
                        group.push_back({nr, nc});
                    }
                }
                // Everyone gains a point in the morning and hands it to the leader at noon.
                faith[lr][lc] += group.size();
                leaders.emplace_back(__builtin_popcount(snack[r][c]), -faith[lr][lc], lr, lc);
            }
        }
        sort(leaders.begin(), leaders.end());
        for (auto [kinds, key, lr, lc] : leaders) {
            if (preachedTo[lr][lc]) continue;
            int d = faith[lr][lc] % 4, own = snack[lr][lc];
            long long zeal = faith[lr][lc] - 1;
            faith[lr][lc] = 1;
            for (int r = lr + DR[d], c = lc + DC[d]; inside(r, c) && zeal > 0; r += DR[d], c += DC[d]) {
                if (snack[r][c] == own) continue;
                preachedTo[r][c] = 1;
                if (zeal > faith[r][c]) {
                    snack[r][c] = own;
                    zeal -= ++faith[r][c];
                } else {
                    snack[r][c] |= own;
                    faith[r][c] += zeal;
                    zeal = 0;
                }
            }
        }
        long long total[8] = {};
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) total[snack[r][c]] += faith[r][c];
        for (int mixture : {7, 3, 5, 6, 4, 2, 1}) cout << total[mixture] << (mixture == 1 ? '\n' : ' ');
    }
}
