#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k, q;
    cin >> n >> m >> k;
    vector<int> colour(n * m);
    vector<vector<int>> cities(k + 1);
    for (int c = 0; c < n * m; c++) cin >> colour[c], cities[colour[c]].push_back(c);
    cin >> q;
    vector<int> start(q), end(q), best(q);
    for (int i = 0; i < q; i++) {
        int r1, c1, r2, c2;
        cin >> r1 >> c1 >> r2 >> c2;
        start[i] = (r1 - 1) * m + c1 - 1, end[i] = (r2 - 1) * m + c2 - 1;
        best[i] = abs(r1 - r2) + abs(c1 - c2);
    }
    vector<int> seconds, queue;
    for (int source = 1; source <= k; source++) {
        seconds.assign(n * m, -1);
        vector<bool> flown(k + 1);
        flown[source] = true;
        queue = cities[source];
        for (int c : queue) seconds[c] = 0;
        for (size_t head = 0; head < queue.size(); head++) {
            int c = queue[head];
            auto visit = [&](int other) {
                if (seconds[other] < 0) seconds[other] = seconds[c] + 1, queue.push_back(other);
            };
            if (!flown[colour[c]]) {
                flown[colour[c]] = true;
                for (int other : cities[colour[c]]) visit(other);
            }
            if (c >= m) visit(c - m);
            if (c + m < n * m) visit(c + m);
            if (c % m > 0) visit(c - 1);
            if (c % m + 1 < m) visit(c + 1);
        }
        for (int i = 0; i < q; i++) best[i] = min(best[i], seconds[start[i]] + 1 + seconds[end[i]]);
    }
    for (int answer : best) cout << answer << '\n';
}
