#include <bits/stdc++.h>
using namespace std;

struct State {
    char sea[9][9];
    int r, c, n, er[9], ec[9];
};

int sign(int x) { return (x > 0) - (x < 0); }

bool wins(const State& s, int left) {
    if (s.n == 0) return true;
    if (left == 0) return false;
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++) {
            int r = s.r + dr, c = s.c + dc;
            if ((!dr && !dc) || r < 0 || r > 8 || c < 0 || c > 7 || s.sea[r][c] == '#') continue;
            bool caught = false;
            for (int i = 0; i < s.n; i++) caught |= abs(s.er[i] - r) <= 1 && abs(s.ec[i] - c) <= 1;
            if (caught) continue;
            State t = s;
            t.r = r, t.c = c, t.n = 0;
            int er[9], ec[9];
            for (int i = 0; i < s.n; i++) {
                er[i] = s.er[i] + sign(r - s.er[i]), ec[i] = s.ec[i] + sign(c - s.ec[i]);
                for (int j = 0; j < i; j++)
                    if (er[i] == er[j] && ec[i] == ec[j]) t.sea[er[i]][ec[i]] = '#';
            }
            for (int i = 0; i < s.n; i++)
                if (t.sea[er[i]][ec[i]] != '#') t.er[t.n] = er[i], t.ec[t.n++] = ec[i];
            if (wins(t, left - 1)) return true;
        }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        State s{};
        for (int r = 0; r < 9; r++) {
            cin >> s.sea[r];
            for (int c = 0; c < 8; c++) {
                if (s.sea[r][c] == 'S') s.r = r, s.c = c;
                if (s.sea[r][c] == 'E') s.er[s.n] = r, s.ec[s.n++] = c;
            }
        }
        puts(wins(s, 9) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
    }
}
