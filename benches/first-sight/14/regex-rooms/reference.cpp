#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

struct Room {
    int doors = 0, away = -1;
};

int main() {
    ios::sync_with_stdio(false);
    string pattern;
    cin >> pattern;
    const long long W = 1000003;
    unordered_map<long long, Room> rooms;
    vector<long long> forks;
    long long at = 0;
    for (char ch : pattern) {
        if (ch == '^' || ch == '$') continue;
        if (ch == '(') forks.push_back(at);
        else if (ch == '|') at = forks.back();
        else if (ch == ')') at = forks.back(), forks.pop_back();
        else {
            int d = ch == 'N' ? 0 : ch == 'S' ? 1 : ch == 'W' ? 2 : 3;
            rooms[at].doors |= 1 << d;
            at += DR[d] * W + DC[d];
            rooms[at].doors |= 1 << (d ^ 1);
        }
    }
    vector<long long> queue{0};
    rooms[0].away = 0;
    int furthest = 0, distant = 0;
    for (size_t i = 0; i < queue.size(); i++) {
        Room room = rooms[queue[i]];
        furthest = room.away;
        distant += room.away >= 1000;
        for (int d = 0; d < 4; d++) {
            if (!(room.doors >> d & 1)) continue;
            long long next = queue[i] + DR[d] * W + DC[d];
            Room &beyond = rooms[next];
            if (beyond.away < 0) beyond.away = room.away + 1, queue.push_back(next);
        }
    }
    printf("%d\n%d\n", furthest, distant);
}
