#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int H, W, P, Q;
    long long X;
    cin >> H >> W >> X >> P >> Q;
    vector<long long> slime(H * W);
    for (auto& s : slime) cin >> s;
    vector<char> seen(H * W);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> rim;
    long long strength = 0;
    auto absorb = [&](int at) {
        strength += slime[at];
        for (int d = 0; d < 4; d++) {
            int r = at / W + DR[d], c = at % W + DC[d];
            if (r < 0 || r >= H || c < 0 || c >= W || seen[r * W + c]) continue;
            seen[r * W + c] = 1;
            rim.push({slime[r * W + c], r * W + c});
        }
    };
    int start = (P - 1) * W + Q - 1;
    seen[start] = 1;
    absorb(start);
    while (!rim.empty() && rim.top().first < (strength + X - 1) / X) {
        int at = rim.top().second;
        rim.pop();
        absorb(at);
    }
    cout << strength << '\n';
}
