#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int w, h;
    while (cin >> w >> h && w) {
        vector<char> cliff(w * h);
        vector<int> dist(w * h * 2, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;
        for (int i = 0; i < w * h; i++) {
            cin >> cliff[i];
            if (cliff[i] == 'S')
                for (int foot : {0, 1}) dist[i * 2 + foot] = 0, q.push({0, i * 2 + foot});
        }
        int answer = -1;
        while (!q.empty()) {
            auto [time, state] = q.top();
            q.pop();
            if (time > dist[state]) continue;
            int foot = state % 2, r = state / 2 / w, c = state / 2 % w;
            if (cliff[state / 2] == 'T') {
                answer = time;
                break;
            }
            for (int across = 1; across <= 3; across++)
                for (int rise = across - 3; rise <= 3 - across; rise++) {
                    int i = r + rise, j = foot ? c + across : c - across;
                    if (i < 0 || j < 0 || i >= h || j >= w || cliff[i * w + j] == 'X') continue;
                    char block = cliff[i * w + j];
                    int next = (i * w + j) * 2 + !foot, later = time + (isdigit(block) ? block - '0' : 0);
                    if (later < dist[next]) dist[next] = later, q.push({later, next});
                }
        }
        cout << answer << '\n';
    }
}
