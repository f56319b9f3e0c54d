#include <bits/stdc++.h>
using namespace std;

const int SIDE = 256;
int pile[SIDE * SIDE], seen[SIDE * SIDE], eastOf[7][7];

void orient(int top, int front, int east) {
    if (eastOf[top][front]) return;
    eastOf[top][front] = east;
    orient(top, east, 7 - front);
    orient(front, 7 - top, east);
}

int main() {
    ios::sync_with_stdio(false);
    orient(1, 2, 3);
    const int STEP[] = {SIDE, -SIDE, 1, -1};
    for (int n; cin >> n && n;) {
        vector<int> used;
        while (n--) {
            int top, front, p = SIDE / 2 * SIDE + SIDE / 2;
            cin >> top >> front;
            int face[] = {front, 7 - front, eastOf[top][front], 7 - eastOf[top][front]};
            for (;;) {
                int best = -1;
                for (int d = 0; d < 4; d++)
                    if (face[d] >= 4 && pile[p + STEP[d]] < pile[p] && (best < 0 || face[d] > face[best])) best = d;
                if (best < 0) break;
                int behind = face[best ^ 1];
                face[best] = top, face[best ^ 1] = 7 - top, top = behind;
                p += STEP[best];
            }
            if (!pile[p]++) used.push_back(p);
            seen[p] = top;
        }
        int total[7] = {};
        for (int p : used) total[seen[p]]++, pile[p] = 0;
        for (int f = 1; f <= 6; f++) printf("%d%c", total[f], f < 6 ? ' ' : '\n');
    }
}
