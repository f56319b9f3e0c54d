#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, w;
    cin >> h >> w;
    int stride = w + 2;
    string field((h + 2) * stride, '#'), row;
    for (int r = 1; r <= h; r++) {
        cin >> row;
        copy(row.begin(), row.end(), field.begin() + r * stride + 1);
    }
    const int step[] = {-stride, stride, -1, 1};
    for (int p = 0; p < (int)field.size(); p++)
        for (int d = 0; d < 4; d++)
            if (field[p] == "^v<>"[d])
                for (int q = p + step[d]; field[q] == '.' || field[q] == '!'; q += step[d]) field[q] = '!';
    int start = field.find('S'), goal = field.find('G');
    vector<int> dist(field.size(), -1), queue{start};
    dist[start] = 0;
    for (size_t i = 0; i < queue.size() && dist[goal] < 0; i++) {
        int p = queue[i];
        for (int s : step)
            if ((field[p + s] == '.' || p + s == goal) && dist[p + s] < 0) {
                dist[p + s] = dist[p] + 1;
                queue.push_back(p + s);
            }
    }
    printf("%d\n", dist[goal]);
}
