#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return n;
}

struct Cell {
    int r, c;
    bool operator==(Cell o) const { return r == o.r && c == o.c; }
};
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
static int n;
static vector<int> crowd;

static bool inside(Cell p) { return p.r >= 0 && p.r < n && p.c >= 0 && p.c < n; }
static int id(Cell p) { return p.r * n + p.c; }
static Cell step(Cell p, int d) { return {p.r + dr[d], p.c + dc[d]}; }
static int apart(Cell a, Cell b) { return abs(a.r - b.r) + abs(a.c - b.c); }
static Cell readCell() { return {readInt(), readInt()}; }

// Fills `seen` and returns the number of warriors in sight.
static int look(Cell eye, int d, vector<char>& seen) {
    seen.assign(n * n, 0);
    vector<char> shaded(n * n);
    int stones = 0, ar = abs(dc[d]), ac = abs(dr[d]), depth = 1;
    for (Cell centre = step(eye, d); inside(centre); centre = step(centre, d), depth++) {
        int along = ar ? eye.r : eye.c;
        for (int side = max(-depth, -along); side <= min(depth, n - 1 - along); side++) {
            Cell p{centre.r + ar * side, centre.c + ac * side};
            int i = id(p);
            if (!shaded[i]) seen[i] = 1, stones += crowd[i];
            if (!shaded[i] && !crowd[i]) continue;
            int sign = (side > 0) - (side < 0);
            Cell behind = step(p, d), outward{behind.r + ar * sign, behind.c + ac * sign};
            if (inside(behind)) shaded[id(behind)] = 1;
            if (inside(outward)) shaded[id(outward)] = 1;
        }
    }
    return stones;
}

int main() {
    n = readInt();
    vector<Cell> warriors(readInt());
    Cell medusa = readCell(), park = readCell();
    crowd.assign(n * n, 0);
    for (Cell& w : warriors) crowd[id(w = readCell())]++;
    vector<char> blocked(n * n), seen, trial;
    for (char& b : blocked) b = readInt();

    vector<int> dist(n * n, -1);
    vector<Cell> queue{park};
    dist[id(park)] = 0;
    for (size_t i = 0; i < queue.size(); i++)
        for (int d = 0; d < 4; d++) {
            Cell p = step(queue[i], d);
            if (!inside(p) || blocked[id(p)] || dist[id(p)] >= 0) continue;
            dist[id(p)] = dist[id(queue[i])] + 1;
            queue.push_back(p);
        }
    if (dist[id(medusa)] < 0) return puts("-1"), 0;

    auto clearHerCell = [&] {
        int gone = exchange(crowd[id(medusa)], 0);
        if (gone) warriors.erase(remove(warriors.begin(), warriors.end(), medusa), warriors.end());
        return gone;
    };
    while (true) {
        for (int d = 0; d < 4; d++) {
            Cell p = step(medusa, d);
            if (inside(p) && dist[id(p)] == dist[id(medusa)] - 1) {
                medusa = p;
                break;
            }
        }
        if (medusa == park) break;
        clearHerCell();
        int stones = -1, walked = 0;
        for (int d = 0; d < 4; d++) {
            int count = look(medusa, d, trial);
            if (count > stones) stones = count, swap(seen, trial);
        }
        for (Cell& w : warriors) {
            if (seen[id(w)]) continue;
            crowd[id(w)]--;
            for (int first : {0, 2})
                for (int k = 0; k < 4; k++) {
                    Cell p = step(w, (first + k) % 4);
                    if (apart(p, medusa) < apart(w, medusa) && !seen[id(p)]) {
                        w = p;
                        walked++;
                        break;
                    }
                }
            crowd[id(w)]++;
        }
        printf("%d %d %d\n", walked, stones, clearHerCell());
    }
    puts("0");
}
