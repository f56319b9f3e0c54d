#include <bits/stdc++.h>
using namespace std;

int R, C;
vector<int> value, sink;

int endOf(int at) {
    if (sink[at] >= 0) return sink[at];
    int r = at / C, c = at % C, best = at;
    for (int i = max(r - 1, 0); i <= min(r + 1, R - 1); i++)
        for (int j = max(c - 1, 0); j <= min(c + 1, C - 1); j++)
            if (value[i * C + j] < value[best]) best = i * C + j;
    return sink[at] = best == at ? at : endOf(best);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> R >> C;
    value.resize(R * C);
    sink.assign(R * C, -1);
    for (int& v : value) cin >> v;
    vector<int> balls(R * C);
    for (int i = 0; i < R * C; i++) balls[endOf(i)]++;
    for (int i = 0; i < R * C; i++) cout << balls[i] << (i % C == C - 1 ? '\n' : ' ');
}
