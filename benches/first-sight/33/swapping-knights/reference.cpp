#include <bits/stdc++.h>
using namespace std;

// A position is the bits of the black knights, with the gap's number above them.
const int BOARD = (1 << 25) - 1;
const string FINAL = "111110111100 110000100000";

int packed(const string &s) {
    int state = s.find(' ') << 25;
    for (int i = 0; i < 25; i++) state |= (s[i] == '1') << i;
    return state;
}

const int GOAL = packed(FINAL);

int estimate(int state) { return __builtin_popcount((((state ^ GOAL) & BOARD) | 1 << 12) & ~(1 << (state >> 25))); }

// A* search, with one bucket for each total of moves made and moves estimated.
int fewest(int start) {
    const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    unordered_map<int, int> made{{start, 0}};
    vector<int> open[26];
    open[estimate(start)].push_back(start);
    for (int total = 0; total <= 10; total++)
        for (size_t i = 0; i < open[total].size(); i++) {
            int state = open[total][i], moves = made[state], gap = state >> 25;
            if (state == GOAL) return moves;
            if (moves + estimate(state) < total) continue;
            for (int d = 0; d < 8; d++) {
                int r = gap / 5 + DR[d], c = gap % 5 + DC[d], from = r * 5 + c;
                if (r < 0 || r > 4 || c < 0 || c > 4) continue;
                int next = (state & BOARD & ~(1 << from)) | (state >> from & 1) << gap | from << 25;
                int bound = moves + 1 + estimate(next);
                if (bound > 10) continue;
                auto [known, fresh] = made.try_emplace(next, moves + 1);
                if (!fresh && known->second <= moves + 1) continue;
                known->second = moves + 1;
                open[bound].push_back(next);
            }
        }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    string row;
    getline(cin, row);
    for (int t = stoi(row); t--;) {
        string map;
        for (int r = 0; r < 5; r++) {
            getline(cin, row);
            row.resize(5, ' ');
            map += row;
        }
        int moves = fewest(packed(map));
        if (moves < 0) puts("Unsolvable in less than 11 move(s).");
        else printf("Solvable in %d move(s).\n", moves);
    }
}
