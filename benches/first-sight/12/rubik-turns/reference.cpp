// Baekjoon 5373: each of the 54 stickers is a point, and a turn rotates those on its side of the cube.
#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

// The axes point right, back and up. A sticker is 2 from the centre along the axis of its face.
struct Sticker {
    int p[3];
    char colour;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const char *names = "LRFBDU", *colours = "gbroyw";
    int t;
    cin >> t;
    while (t--) {
        Sticker stickers[54];
        int made = 0;
        for (int f = 0; f < 6; f++)
            for (int i = -1; i <= 1; i++)
                for (int j = -1; j <= 1; j++) {
                    Sticker &s = stickers[made++];
                    s.p[f / 2] = f % 2 ? 2 : -2;
                    s.p[(f / 2 + 1) % 3] = i;
                    s.p[(f / 2 + 2) % 3] = j;
                    s.colour = colours[f];
                }
        int n;
        cin >> n;
        while (n--) {
            char face, sense;
            cin >> face >> sense;
            int f = strchr(names, face) - names;
            int axis = f / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
            int side = f % 2 ? 1 : -1, spin = sense == '+' ? side : -side;
            for (Sticker &s : stickers) {
                if (s.p[axis] * side <= 0) continue;
                int old = s.p[u];
                s.p[u] = s.p[v] * spin;
                s.p[v] = -old * spin;
            }
        }
        char top[3][4] = {};
        for (const Sticker &s : stickers)
            if (s.p[2] == 2) top[1 - s.p[1]][1 + s.p[0]] = s.colour;
        for (auto &row : top) puts(row);
    }
}
