#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int N, M, pr, pc;
vector<string> g;

int lifetime(int sent) {
    int r = pr, c = pc, d = sent;
    for (int seconds = 1;; seconds++) {
        r += DR[d], c += DC[d];
        if (r < 0 || r >= N || c < 0 || c >= M || g[r][c] == 'C') return seconds;
        if (g[r][c] == '/') d ^= 1;
        else if (g[r][c] == '\\') d = 3 - d;
        if (r == pr && c == pc && d == sent) return INT_MAX;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        cin >> N >> M;
        g.resize(N);
        for (auto &row : g) cin >> row;
        cin >> pr >> pc;
        pr--, pc--;
        int way = 0, longest = 0;
        for (int d = 0; d < 4; d++) {
            int time = lifetime(d);
            if (time > longest) longest = time, way = d;
        }
        if (longest == INT_MAX) printf("%c\nVoyager\n", "URDL"[way]);
        else printf("%c\n%d\n", "URDL"[way], longest);
    }
}
