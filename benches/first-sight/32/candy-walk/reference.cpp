#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int FAR = 1e9;
    int h, w, limit;
    cin >> h >> w >> limit;
    int stride = w + 2;
    string maze((h + 2) * stride, '#'), row;
    for (int r = 1; r <= h; r++) {
        cin >> row;
        copy(row.begin(), row.end(), maze.begin() + r * stride + 1);
    }
    vector<int> places;
    for (int p = 0; p < (int)maze.size(); p++)
        if (maze[p] == 'o') places.push_back(p);
    int k = places.size();
    places.push_back(maze.find('S'));
    places.push_back(maze.find('G'));
    int apart[20][20];
    for (int i = 0; i < k + 2; i++) {
        vector<int> dist(maze.size(), FAR), queue{places[i]};
        dist[places[i]] = 0;
        for (size_t at = 0; at < queue.size(); at++) {
            int p = queue[at];
            for (int q : {p - stride, p + stride, p - 1, p + 1})
                if (maze[q] != '#' && dist[q] == FAR) dist[q] = dist[p] + 1, queue.push_back(q);
        }
        for (int j = 0; j < k + 2; j++) apart[i][j] = dist[places[j]];
    }
    int best = apart[k][k + 1] <= limit ? 0 : -1;
    vector<int> steps((size_t)k << k, FAR);
    for (int eaten = 1; eaten < 1 << k; eaten++)
        for (int i = 0; i < k; i++) {
            if (!(eaten >> i & 1)) continue;
            int before = eaten ^ 1 << i, least = before ? FAR : apart[k][i];
            for (int j = 0; j < k; j++)
                if (before >> j & 1) least = min(least, steps[before * k + j] + apart[j][i]);
            steps[eaten * k + i] = least;
            if (least + apart[i][k + 1] <= limit) best = max(best, __builtin_popcount(eaten));
        }
    printf("%d\n", best);
}
