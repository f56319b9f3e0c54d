#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int dr[] = {1, 0, 0, -1}, dc[] = {0, -1, 1, 0};
    int m, n, k, points = 0;
    cin >> m >> n;
    vector<int> value(m * n);
    for (int& x : value) cin >> x;
    cin >> k;
    vector<pair<int, int>> queries(k);
    for (int i = 0; i < k; i++) cin >> queries[i].first, queries[i].second = i;
    sort(queries.begin(), queries.end());
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> frontier;
    vector<char> seen(m * n);
    vector<int> answer(k);
    seen[0] = 1;
    frontier.emplace(value[0], 0);
    for (auto [query, i] : queries) {
        while (!frontier.empty() && frontier.top().first < query) {
            int at = frontier.top().second;
            frontier.pop();
            points++;
            for (int d = 0; d < 4; d++) {
                int r = at / n + dr[d], c = at % n + dc[d];
                if (r < 0 || r >= m || c < 0 || c >= n || seen[r * n + c]) continue;
                seen[r * n + c] = 1;
                frontier.emplace(value[r * n + c], r * n + c);
            }
        }
        answer[i] = points;
    }
    for (int i = 0; i < k; i++) printf("%d%c", answer[i], i + 1 < k ? ' ' : '\n');
}
