#include <bits/stdc++.h>
using namespace std;

using Pile = vector<vector<int>>;  // columns from the left, each from the floor up

Pile laid_out(const vector<int> &row) {
    Pile p;
    for (int v : row) p.push_back({v});
    return p;
}

vector<int> evened(const Pile &p) {
    vector<int> row;
    int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1}, n = p.size();
    for (int x = 0; x < n; x++)
        for (int y = 0; y < (int)p[x].size(); y++) {
            int v = p[x][y];
            for (int d = 0; d < 4; d++) {
                int a = x + dx[d], b = y + dy[d];
                if (a >= 0 && a < n && b >= 0 && b < (int)p[a].size()) v += (p[a][b] - p[x][y]) / 5;
            }
            row.push_back(v);
        }
    return row;
}

int main() {
    int N, K, rounds = 0;
    cin >> N >> K;
    vector<int> bowls(N);
    for (int &v : bowls) cin >> v;
    for (;; rounds++) {
        int least = *min_element(bowls.begin(), bowls.end());
        if (*max_element(bowls.begin(), bowls.end()) - least <= K) break;
        for (int &v : bowls) v += v == least;
        Pile p = laid_out(bowls);
        for (int w = 1, h = 1; w + h <= (int)p.size(); w = h, h = p[0].size()) {
            for (int x = w - 1; x >= 0; x--)
                for (int y = 0; y < h; y++) p[w + y].push_back(p[x][y]);
            p.erase(p.begin(), p.begin() + w);
        }
        p = laid_out(evened(p));
        for (int fold = 0; fold < 2; fold++) {
            int n = p.size();
            for (int x = 0; x < n / 2; x++) p[n - 1 - x].insert(p[n - 1 - x].end(), p[x].rbegin(), p[x].rend());
            p.erase(p.begin(), p.begin() + n / 2);
        }
        bowls = evened(p);
    }
    printf("%d\n", rounds);
}
