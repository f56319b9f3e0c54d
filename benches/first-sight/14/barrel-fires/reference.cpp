#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    const char GONE = 'x';  // Larger than any digit, so no fire enters it.
    int R = rows.size(), W = rows[0].size() + 2, N = (R + 2) * W;
    string size(N, GONE);
    for (int r = 0; r < R; r++) copy(rows[r].begin(), rows[r].end(), size.begin() + (r + 1) * W + 1);
    vector<int> seen(N), queue(N);
    int stamp = 0;
    auto fire = [&](int barrel) {
        int n = 0;
        seen[queue[n++] = barrel] = ++stamp;
        for (int i = 0; i < n; i++) {
            int at = queue[i];
            for (int next : {at - W, at + W, at - 1, at + 1})
                if (seen[next] != stamp && size[next] <= size[at]) seen[queue[n++] = next] = stamp;
        }
        return n;
    };
    int total = 0;
    for (int shot = 0; shot < 3; shot++) {
        int most = 0, chosen = -1;
        for (int at = 0; at < N; at++) {
            if (size[at] == GONE) continue;
            int n = fire(at);
            if (n > most) most = n, chosen = at;
        }
        if (chosen < 0) break;
        total += fire(chosen);
        for (int i = 0; i < most; i++) size[queue[i]] = GONE;
    }
    printf("%d\n", total);
}
