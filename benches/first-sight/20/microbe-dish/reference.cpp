#include <bits/stdc++.h>
using namespace std;

const int MAX = 64, DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
int N, Q, dish[MAX][MAX];

struct Piece {
    int colony;
    vector<pair<int, int>> cells;
};

// Empties the dish and gives its connected pieces.
vector<Piece> lift() {
    vector<Piece> pieces;
    for (int x = 0; x < N; x++)
        for (int y = 0; y < N; y++) {
            if (!dish[x][y]) continue;
            Piece p{dish[x][y], {{x, y}}};
            dish[x][y] = 0;
            for (size_t i = 0; i < p.cells.size(); i++)
                for (int d = 0; d < 4; d++) {
                    int a = p.cells[i].first + DX[d], b = p.cells[i].second + DY[d];
                    if (a < 0 || b < 0 || a >= N || b >= N || dish[a][b] != p.colony) continue;
                    dish[a][b] = 0;
                    p.cells.push_back({a, b});
                }
            pieces.push_back(move(p));
        }
    return pieces;
}

void place(const Piece &p) {
    int x0 = N, y0 = N, x1 = 0, y1 = 0;
    for (auto [x, y] : p.cells) x0 = min(x0, x), y0 = min(y0, y), x1 = max(x1, x), y1 = max(y1, y);
    for (int dx = -x0; x1 + dx < N; dx++)
        for (int dy = -y0; y1 + dy < N; dy++) {
            if (any_of(p.cells.begin(), p.cells.end(), [&](auto c) { return dish[c.first + dx][c.second + dy]; }))
                continue;
            for (auto [x, y] : p.cells) dish[x + dx][y + dy] = p.colony;
            return;
        }
}

int main() {
    scanf("%d %d", &N, &Q);
    vector<int> parts(Q + 1), area(Q + 1);
    for (int id = 1; id <= Q; id++) {
        int x1, y1, x2, y2;
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        for (int x = x1; x < x2; x++) fill(dish[x] + y1, dish[x] + y2, id);
        auto pieces = lift();
        for (auto &p : pieces) parts[p.colony] = 0;
        for (auto &p : pieces) parts[p.colony]++, area[p.colony] = p.cells.size();
        sort(pieces.begin(), pieces.end(), [](const Piece &a, const Piece &b) {
            return a.cells.size() != b.cells.size() ? a.cells.size() > b.cells.size() : a.colony < b.colony;
        });
        for (auto &p : pieces)
            if (parts[p.colony] == 1) place(p);
        set<pair<int, int>> touching;
        for (int x = 0; x < N; x++)
            for (int y = 0; y < N; y++)
                for (int d = 0; d < 2; d++) {
                    int a = dish[x][y], b = dish[x + DX[d]][y + DY[d]];
                    if (a && b && a != b) touching.insert(minmax(a, b));
                }
        long long total = 0;
        for (auto [a, b] : touching) total += 1LL * area[a] * area[b];
        printf("%lld\n", total);
    }
}
