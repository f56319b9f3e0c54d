// SWEA 5648: steps of half a unit, with a count of the atoms on each cell.
#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int c = getchar_unlocked();
    while (c != '-' && c < '0') c = getchar_unlocked();
    bool negative = c == '-';
    if (negative) c = getchar_unlocked();
    int x = 0;
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return negative ? -x : x;
}

struct Atom {
    int x, y, way, energy;
};
const int SIDE = 4001, DX[4] = {0, 0, -1, 1}, DY[4] = {1, -1, 0, 0};
static unsigned char crowd[SIDE][SIDE];

int main() {
    int cases = readInt();
    for (int t = 1; t <= cases; t++) {
        vector<Atom> atoms(readInt()), moved;
        for (Atom &a : atoms) {
            a.x = readInt() * 2 + 2000;
            a.y = readInt() * 2 + 2000;
            a.way = readInt();
            a.energy = readInt();
        }
        long long released = 0;
        while (atoms.size() > 1) {
            moved.clear();
            for (Atom a : atoms) {
                a.x += DX[a.way];
                a.y += DY[a.way];
                if (a.x < 0 || a.x >= SIDE || a.y < 0 || a.y >= SIDE) continue;
                crowd[a.y][a.x]++;
                moved.push_back(a);
            }
            atoms.clear();
            for (const Atom &a : moved) {
                // A count of 0 means that an earlier atom of this crash has cleared the cell.
                if (crowd[a.y][a.x] == 1) atoms.push_back(a);
                else released += a.energy;
                crowd[a.y][a.x] = 0;
            }
        }
        printf("#%d %lld\n", t, released);
    }
}
