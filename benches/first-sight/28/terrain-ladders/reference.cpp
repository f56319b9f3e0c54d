#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
vector<int> parent;

int root(int i) { return parent[i] == i ? i : parent[i] = root(parent[i]); }

int main() {
    ios::sync_with_stdio(false);
    int n, h;
    cin >> n >> h;
    vector<int> land(n * n), plateau(n * n, -1), queue;
    for (int& height : land) cin >> height;
    for (int start = 0; start < n * n; start++) {
        if (plateau[start] >= 0) continue;
        int id = plateau[start] = parent.size();
        parent.push_back(id);
        queue.assign(1, start);
        for (size_t i = 0; i < queue.size(); i++)
            for (int d = 0, at = queue[i]; d < 4; d++) {
                int r = at / n + DR[d], c = at % n + DC[d], to = r * n + c;
                if (r < 0 || r >= n || c < 0 || c >= n || plateau[to] >= 0 || abs(land[at] - land[to]) > h) continue;
                plateau[to] = id;
                queue.push_back(to);
            }
    }
    struct Ladder { int cost, a, b; };
    vector<Ladder> ladders;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int d = 0; d < 2; d++) {
                int y = r + DR[d], x = c + DC[d], a = r * n + c, b = y * n + x;
                if (y < n && x < n && plateau[a] != plateau[b])
                    ladders.push_back({abs(land[a] - land[b]), plateau[a], plateau[b]});
            }
    sort(ladders.begin(), ladders.end(), [](auto& a, auto& b) { return a.cost < b.cost; });
    long long spent = 0;
    for (auto [cost, a, b] : ladders) {
        int x = root(a), y = root(b);
        if (x != y) parent[x] = y, spent += cost;
    }
    printf("%lld\n", spent);
}
