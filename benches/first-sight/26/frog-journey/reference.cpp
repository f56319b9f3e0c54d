#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n;
vector<string> lake;

bool canJump(int r, int c, int d, int power) {
    int nr = r + DR[d] * power, nc = c + DC[d] * power;
    if (nr < 0 || nr >= n || nc < 0 || nc >= n || lake[nr][nc] != '.') return false;
    for (int i = 1; i < power; i++)
        if (lake[r + DR[d] * i][c + DC[d] * i] == '#') return false;
    return true;
}

int quickest(int sr, int sc, int er, int ec) {
    vector<int> best(n * n * 6, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    auto offer = [&](int r, int c, int power, int time) {
        int state = (r * n + c) * 6 + power;
        if (time < best[state]) best[state] = time, heap.push({time, state});
    };
    offer(sr, sc, 1, 0);
    while (!heap.empty()) {
        auto [time, state] = heap.top();
        heap.pop();
        if (time > best[state]) continue;
        int r = state / 6 / n, c = state / 6 % n, power = state % 6;
        if (r == er && c == ec) return time;
        for (int d = 0; d < 4; d++)
            if (canJump(r, c, d, power)) offer(r + DR[d] * power, c + DC[d] * power, power, time + 1);
        if (power < 5) offer(r, c, power + 1, time + (power + 1) * (power + 1));
        for (int less = 1; less < power; less++) offer(r, c, less, time + 1);
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    lake.resize(n);
    for (auto& row : lake) cin >> row;
    int q;
    cin >> q;
    while (q--) {
        int sr, sc, er, ec;
        cin >> sr >> sc >> er >> ec;
        printf("%d\n", quickest(sr - 1, sc - 1, er - 1, ec - 1));
    }
}
