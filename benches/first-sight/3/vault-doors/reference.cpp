#include <bits/stdc++.h>
using namespace std;

int main() {
    int T, dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    cin >> T;
    while (T--) {
        string code, shortest;
        cin >> code;
        size_t longest = 0;
        queue<tuple<int, int, string>> q;
        for (q.push({0, 0, ""}); !q.empty(); q.pop()) {
            auto &[r, c, path] = q.front();
            if (r == 3 && c == 3) {
                if (!longest) shortest = path;
                longest = path.size();
                continue;
            }
            long long h = 0;
            for (char ch : code + path) h = (h + ch) * 48271 % 2147483647;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if ((h >> 4 * d & 15) > 10 && y >= 0 && y < 4 && x >= 0 && x < 4) q.push({y, x, path + "UDLR"[d]});
            }
        }
        if (longest) printf("%s %zu\n", shortest.c_str(), longest);
        else puts("none");
    }
}
