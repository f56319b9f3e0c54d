// Baekjoon 2589: a breadth-first search from every cell of land.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int R, C;
    cin >> R >> C;
    const int W = C + 2, size = (R + 2) * W;
    vector<char> land(size);
    for (int r = 1; r <= R; r++) {
        string row;
        cin >> row;
        for (int c = 1; c <= C; c++) land[r * W + c] = row[c - 1] == 'L';
    }
    const int step[4] = {-W, W, -1, 1};
    vector<int> dist(size), queue(size);
    int best = 0;
    for (int start = 0; start < size; start++) {
        if (!land[start]) continue;
        fill(dist.begin(), dist.end(), -1);
        int head = 0, tail = 0;
        queue[tail++] = start;
        dist[start] = 0;
        while (head < tail) {
            int here = queue[head++];
            for (int d : step) {
                int next = here + d;
                if (!land[next] || dist[next] >= 0) continue;
                dist[next] = dist[here] + 1;
                queue[tail++] = next;
            }
        }
        best = max(best, dist[queue[tail - 1]]);
    }
    cout << best << '\n';
}
