#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
string g[5];
int seats[7];

bool connected() {
    bool waiting[25] = {};
    for (int seat : seats) waiting[seat] = true;
    int todo[7] = {seats[0]}, found = 1;
    waiting[seats[0]] = false;
    for (int i = 0; i < found; i++)
        for (int d = 0; d < 4; d++) {
            int r = todo[i] / 5 + DR[d], c = todo[i] % 5 + DC[d];
            if (r < 0 || r >= 5 || c < 0 || c >= 5 || !waiting[r * 5 + c]) continue;
            waiting[r * 5 + c] = false;
            todo[found++] = r * 5 + c;
        }
    return found == 7;
}

int groups(int chosen, int from) {
    if (chosen == 7) {
        int s = 0;
        for (int seat : seats) s += g[seat / 5][seat % 5] == 'S';
        return s >= 4 && connected();
    }
    int total = 0;
    for (int seat = from; seat < 25; seat++) {
        seats[chosen] = seat;
        total += groups(chosen + 1, seat + 1);
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        for (auto& row : g) cin >> row;
        cout << groups(0, 0) << '\n';
    }
}
