#include <bits/stdc++.h>
using namespace std;

const int SIDE = 32, STEP[] = {-SIDE, SIDE, -1, 1};
bool vacant[SIDE * SIDE];
int best;

void roll(int at, int remaining, int moves) {
    if (moves >= best) return;
    if (remaining == 0) {
        best = moves;
        return;
    }
    for (int step : STEP) {
        int end = at, passed = 0;
        while (vacant[end + step]) end += step, vacant[end] = false, passed++;
        if (passed == 0) continue;
        roll(end, remaining - passed, moves + 1);
        for (; end != at; end -= step) vacant[end] = true;
    }
}

int main() {
    ios::sync_with_stdio(false);
    for (int N, M, t = 1; cin >> N >> M; t++) {
        memset(vacant, 0, sizeof vacant);
        vector<int> starts;
        for (int r = 1; r <= N; r++) {
            string row;
            cin >> row;
            for (int c = 1; c <= M; c++)
                if (row[c - 1] == '.') vacant[r * SIDE + c] = true, starts.push_back(r * SIDE + c);
        }
        best = INT_MAX;
        for (int at : starts) {
            vacant[at] = false;
            roll(at, starts.size() - 1, 0);
            vacant[at] = true;
        }
        printf("Case %d: %d\n", t, best == INT_MAX ? -1 : best);
    }
}
