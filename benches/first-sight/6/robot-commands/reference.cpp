#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int M, N;
    cin >> M >> N;
    int W = N + 2;
    vector<char> blocked((M + 2) * W, '1');
    for (int r = 1; r <= M; r++)
        for (int c = 1; c <= N; c++) cin >> blocked[r * W + c];
    auto state = [&] {
        int r, c, d;
        cin >> r >> c >> d;
        return (r * W + c) * 4 + d - 1;
    };
    int start = state(), end = state(), step[] = {1, -1, W, -W};
    vector<int> cost(blocked.size() * 4, -1), queue{start};
    cost[start] = 0;
    for (size_t i = 0; i < queue.size() && cost[end] < 0; i++) {
        int s = queue[i], c = s / 4, d = s % 4;
        auto push = [&](int n) {
            if (cost[n] < 0) cost[n] = cost[s] + 1, queue.push_back(n);
        };
        for (int k = 1; k <= 3 && blocked[c + step[d] * k] == '0'; k++) push((c + step[d] * k) * 4 + d);
        push(s ^ 2);
        push(s ^ 3);
    }
    cout << cost[end] << '\n';
}
