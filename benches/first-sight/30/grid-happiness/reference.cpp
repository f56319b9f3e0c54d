#include <bits/stdc++.h>
using namespace std;

int m, n, top, memo[25][243][7][7];
const int alone[3] = {0, 120, 40}, gain[3][3] = {{0, 0, 0}, {0, -60, -10}, {0, -10, 40}};

int happiest(int i, int recent, int shy, int outgoing) {
    if (i == m * n) return 0;
    int& best = memo[i][recent][shy][outgoing];
    if (best >= 0) return best;
    int above = recent / top, beside = i % n ? recent % 3 : 0;
    for (int who = 0; who < 3; who++) {
        int s = shy - (who == 1), o = outgoing - (who == 2);
        if (s < 0 || o < 0) continue;
        int rest = happiest(i + 1, recent % top * 3 + who, s, o);
        best = max(best, alone[who] + gain[who][above] + gain[who][beside] + rest);
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int shy, outgoing;
        cin >> m >> n >> shy >> outgoing;
        top = 1;
        for (int i = 1; i < n; i++) top *= 3;
        memset(memo, -1, sizeof memo[0] * m * n);
        printf("%d\n", happiest(0, 0, shy, outgoing));
    }
}
