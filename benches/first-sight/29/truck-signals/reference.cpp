#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    int m, n;
    while (cin >> m >> n && m) {
        vector<string> town(m);
        int lights = 0, start = 0, across[10], along[10], answer = -1;
        char opening[10];
        for (int r = 0; r < m; r++) {
            cin >> town[r];
            for (int c = 0; c < n; c++) {
                if (isdigit(town[r][c])) lights++;
                if (town[r][c] == 'A') start = r * n + c;
            }
        }
        while (lights--) {
            int i;
            cin >> i;
            cin >> opening[i] >> across[i] >> along[i];
        }
        vector<int> best(m * n, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> todo;
        todo.push({best[start] = 0, start});
        while (!todo.empty()) {
            auto [t, at] = todo.top();
            todo.pop();
            if (t > best[at]) continue;
            if (town[at / n][at % n] == 'B') {
                answer = t;
                break;
            }
            for (int d = 0; d < 4; d++) {
                int r = at / n + dr[d], c = at % n + dc[d], go = t;
                if (r < 0 || r >= m || c < 0 || c >= n || town[r][c] == '.') continue;
                if (isdigit(town[r][c])) {
                    int i = town[r][c] - '0';
                    for (;; go++) {
                        int phase = go % (across[i] + along[i]);
                        bool sideways = opening[i] == '-' ? phase < across[i] : phase >= along[i];
                        if (sideways == (d < 2)) break;
                    }
                }
                if (go + 1 < best[r * n + c]) todo.push({best[r * n + c] = go + 1, r * n + c});
            }
        }
        if (answer < 0) puts("impossible");
        else printf("%d\n", answer);
    }
}
