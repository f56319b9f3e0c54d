#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int dr[] = {1, 0, 0, -1}, dc[] = {0, -1, 1, 0};
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n, br, bc, hr, hc;
        cin >> m >> n;
        vector<int> wall(m * n);
        for (int& x : wall) cin >> x;
        cin >> br >> bc >> hr >> hc;
        using State = tuple<int, string, int>;
        priority_queue<State, vector<State>, greater<>> queue;
        vector<char> done(m * n);
        queue.emplace(0, "", br * n + bc);
        string answer = "impossible";
        while (!queue.empty()) {
            auto [cost, word, at] = queue.top();
            queue.pop();
            if (done[at]) continue;
            done[at] = 1;
            if (at == hr * n + hc) {
                answer = word;
                break;
            }
            for (int d = 0; d < 4; d++) {
                int r = at / n, c = at % n, k = 0;
                while (r != hr || c != hc) {
                    int y = r + dr[d], x = c + dc[d];
                    if (y < 0 || y >= m || x < 0 || x >= n || wall[y * n + x]) break;
                    r = y, c = x, k++;
                }
                if (!done[r * n + c]) queue.emplace(cost + k, word + "dlru"[d], r * n + c);
            }
        }
        puts(answer.c_str());
    }
}
