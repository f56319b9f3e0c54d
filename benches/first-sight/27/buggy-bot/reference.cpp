#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m, sr = 0, sc = 0, ways = 0;
        cin >> n >> m;
        vector<string> maze(n);
        for (int r = 0; r < n; r++) {
            cin >> maze[r];
            if (auto c = maze[r].find('S'); c != string::npos) sr = r, sc = c;
        }
        string orders;
        cin >> orders;
        int meaning[] = {0, 1, 2, 3};
        do {
            int r = sr, c = sc;
            for (char order : orders) {
                r += dr[meaning[order - '0']], c += dc[meaning[order - '0']];
                if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') break;
                if (maze[r][c] == 'E') {
                    ways++;
                    break;
                }
            }
        } while (next_permutation(meaning, meaning + 4));
        printf("%d\n", ways);
    }
}
