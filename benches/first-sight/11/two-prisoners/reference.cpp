// Baekjoon 9376: 0-1 breadth-first searches from both prisoners and from outside, which meet at the best cell.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

static vector<int> doors_from(const string& field, int W, int start) {
    vector<int> dist(field.size(), -1);
    deque<int> queue{start};
    dist[start] = 0;
    const int step[4] = {-W, W, -1, 1};
    while (!queue.empty()) {
        int here = queue.front();
        queue.pop_front();
        for (int d : step) {
            int next = here + d;
            // All steps into a cell cost the same, so the first one is the best.
            if (field[next] == '*' || dist[next] >= 0) continue;
            if (field[next] == '#') {
                dist[next] = dist[here] + 1;
                queue.push_back(next);
            } else {
                dist[next] = dist[here];
                queue.push_front(next);
            }
        }
    }
    return dist;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        int h, w;
        cin >> h >> w;
        // A ring of floor surrounds the prison, and a ring of wall surrounds that.
        const int W = w + 4;
        string field((h + 4) * W, '*'), row;
        for (int r = 1; r <= h + 2; r++) fill_n(field.begin() + r * W + 1, w + 2, '.');
        for (int r = 2; r < h + 2; r++) {
            cin >> row;
            copy(row.begin(), row.end(), field.begin() + r * W + 2);
        }
        vector<int> a = doors_from(field, W, field.find('$'));
        vector<int> b = doors_from(field, W, field.rfind('$'));
        vector<int> out = doors_from(field, W, W + 1);
        int best = 1 << 30;
        for (size_t i = 0; i < field.size(); i++)
            if (out[i] >= 0) best = min(best, a[i] + b[i] + out[i] - 2 * (field[i] == '#'));
        cout << best << '\n';
    }
}
