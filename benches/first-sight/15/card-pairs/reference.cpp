// Card Matching: breadth-first search over the cursor, the pairs that are left and the card that is face up.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1}, NONE = 16;

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

struct State {
    int cursor, left, shown;
    int key() const { return (left * 17 + shown) * 16 + cursor; }
};

int solve() {
    int card[16], all = 0, sr, sc;
    for (int &n : card) {
        cin >> n;
        if (n) all |= 1 << (n - 1);
    }
    cin >> sr >> sc;
    vector<int> presses(64 * 17 * 16, -1);
    queue<State> todo;
    todo.push({sr * 4 + sc, all, NONE});
    presses[todo.front().key()] = 0;
    while (!todo.empty()) {
        State s = todo.front();
        todo.pop();
        int now = presses[s.key()];
        if (!s.left) return now;
        auto holds = [&](int p) { return card[p] && (s.left >> (card[p] - 1) & 1); };
        auto visit = [&](State t) {
            if (presses[t.key()] < 0) presses[t.key()] = now + 1, todo.push(t);
        };
        for (int d = 0; d < 4; d++) {
            int r = s.cursor / 4 + DR[d], c = s.cursor % 4 + DC[d];
            if (!inside(r, c)) continue;
            visit({r * 4 + c, s.left, s.shown});
            while (!holds(r * 4 + c) && inside(r + DR[d], c + DC[d])) r += DR[d], c += DC[d];
            visit({r * 4 + c, s.left, s.shown});
        }
        if (!holds(s.cursor)) continue;
        if (s.shown == NONE)
            visit({s.cursor, s.left, s.cursor});
        else if (s.shown != s.cursor && card[s.shown] == card[s.cursor])
            visit({s.cursor, s.left ^ 1 << (card[s.cursor] - 1), NONE});
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) cout << solve() << '\n';
}
