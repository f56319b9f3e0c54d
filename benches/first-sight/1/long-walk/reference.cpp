#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> trails;
vector<char> visited;
int best;

void walk(int at, int length) {
    if (at == (int)trails.size() - 1) { best = max(best, length); return; }
    visited[at] = true;
    for (auto [to, steps] : trails[at]) if (!visited[to]) walk(to, length + steps);
    visited[at] = false;
}

int main() {
    string map, row;
    int w = 0;
    while (cin >> row) map += row, w = row.size();
    map = string(w, '#') + map + string(w, '#');
    const int step[] = {-w, w, -1, 1};
    vector<int> forks, id(map.size(), -1);
    for (int p = 0; p < (int)map.size(); p++) if (map[p] != '#') {
        int ways = 0;
        for (int d : step) ways += map[p + d] != '#';
        if (ways > 2 || p < 2 * w || p >= (int)map.size() - 2 * w) id[p] = forks.size(), forks.push_back(p);
    }
    for (bool icy : {true, false}) {
        trails.assign(forks.size(), {});
        for (int fork : forks) {
            vector<int> distance(map.size(), -1), queue{fork};
            distance[fork] = 0;
            for (size_t i = 0; i < queue.size(); i++) {
                int p = queue[i];
                if (p != fork && id[p] >= 0) { trails[id[fork]].push_back({id[p], distance[p]}); continue; }
                for (int k = 0; k < 4; k++) {
                    int q = p + step[k];
                    if (map[q] == '#' || distance[q] >= 0 || (icy && map[p] != '.' && map[p] != "^v<>"[k])) continue;
                    distance[q] = distance[p] + 1;
                    queue.push_back(q);
                }
            }
        }
        visited.assign(forks.size(), false);
        best = 0;
        walk(0, 0);
        cout << best << "\n";
    }
}
