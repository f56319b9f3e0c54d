// USACO Training, The Tamworth Two: walk both for as many minutes as there are joint states.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
struct Walker {
    int r, c, d;
};
int n;
vector<string> g;

void step(Walker &w) {
    int r = w.r + DR[w.d], c = w.c + DC[w.d];
    if (r < 0 || r >= n || c < 0 || c >= n || g[r][c] == '*') w.d = (w.d + 1) % 4;
    else w.r = r, w.c = c;
}

long long meeting() {
    Walker farmer{}, cows{};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (g[r][c] == 'F') farmer = {r, c, 0};
            if (g[r][c] == 'C') cows = {r, c, 0};
        }
    long long states = 4LL * n * n;
    for (long long minute = 1; minute <= states * states; minute++) {
        step(farmer), step(cows);
        if (farmer.r == cows.r && farmer.c == cows.c) return minute;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        g.resize(n);
        for (auto &row : g) cin >> row;
        cout << meeting() << '\n';
    }
}
