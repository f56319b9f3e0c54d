#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        int N, M, Q;
        cin >> N >> M >> Q;
        vector<string> g(N + 2, string(M + 2, '.'));
        for (int r = 1; r <= N; r++) {
            string row;
            cin >> row;
            g[r] = "." + row + ".";
        }
        int left = N * M;
        while (Q--) {
            string request;
            cin >> request;
            if (request.size() == 2) {
                for (auto& row : g)
                    for (char& ch : row)
                        if (ch == request[0]) ch = '.', left--;
                continue;
            }
            bool seen[52][52] = {};
            queue<pair<int, int>> q;
            q.push({0, 0});
            seen[0][0] = true;
            while (!q.empty()) {
                auto [r, c] = q.front();
                q.pop();
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nr > N + 1 || nc < 0 || nc > M + 1 || seen[nr][nc]) continue;
                    seen[nr][nc] = true;
                    if (g[nr][nc] == '.') q.push({nr, nc});
                    else if (g[nr][nc] == request[0]) g[nr][nc] = '.', left--;
                }
            }
        }
        printf("%d\n", left);
    }
}
