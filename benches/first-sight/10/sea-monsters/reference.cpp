// Sea monsters: match tiles through a table of edges, then look for the monster in all eight orientations.
#include <bits/stdc++.h>
using namespace std;
using Picture = vector<string>;
enum { UP, DOWN, LEFT, RIGHT };

// Steps through the eight orientations: a quarter turn, or a mirror after the fourth.
static void reorient(Picture& p, int step) {
    if (step == 3) {
        reverse(p.begin(), p.end());
        return;
    }
    int h = p.size(), w = p[0].size();
    Picture q(w, string(h, ' '));
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) q[c][h - 1 - r] = p[r][c];
    p.swap(q);
}

static string edge(const Picture& p, int side) {
    if (side == UP) return p.front();
    if (side == DOWN) return p.back();
    string e;
    for (auto& row : p) e += side == LEFT ? row.front() : row.back();
    return e;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<long long> ids;
    vector<Picture> tiles;
    for (string s; getline(cin, s);) {
        if (s.empty()) continue;
        if (s[0] == 'T') {
            ids.push_back(atoll(s.c_str() + 5));
            tiles.emplace_back();
        } else {
            tiles.back().push_back(s);
        }
    }
    int n = tiles.size(), inner = tiles[0].size() - 2;
    unordered_map<string, vector<int>> owners;
    owners.reserve(8 * n);
    for (int i = 0; i < n; i++)
        for (int side = 0; side < 4; side++) {
            string e = edge(tiles[i], side);
            owners[e].push_back(i);
            reverse(e.begin(), e.end());
            owners[e].push_back(i);
        }
    auto outer = [&](int i, int side) { return owners[edge(tiles[i], side)].size() == 1; };
    auto beside = [&](int i, int side) {
        string seam = edge(tiles[i], side);
        for (int j : owners[seam]) {
            if (j == i) continue;
            for (int step = 0; edge(tiles[j], side ^ 1) != seam; step++) reorient(tiles[j], step);
            return j;
        }
        return -1;
    };

    long long product = 1;
    int start = -1;
    for (int i = 0; i < n; i++) {
        int unmatched = 0;
        for (int side = 0; side < 4; side++) unmatched += outer(i, side);
        if (unmatched != 2) continue;
        product *= ids[i];
        if (start < 0) start = i;
    }
    for (int step = 0; !(outer(start, UP) && outer(start, LEFT)); step++) reorient(tiles[start], step);

    Picture image;
    for (int leftmost = start; leftmost >= 0; leftmost = beside(leftmost, DOWN)) {
        int top = image.size();
        image.resize(top + inner);
        for (int i = leftmost; i >= 0; i = beside(i, RIGHT))
            for (int r = 0; r < inner; r++) image[top + r].append(tiles[i][r + 1], 1, inner);
    }

    int H = image.size(), W = image[0].size();
    string sea;
    for (auto& row : image) sea += row;
    vector<char> covered(sea.size());
    Picture monster = {"..................#.", "#....##....##....###", ".#..#..#..#..#..#..."};
    for (int step = 0; step < 8; reorient(monster, step++)) {
        int h = monster.size(), w = monster[0].size();
        vector<int> body;
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                if (monster[r][c] == '#') body.push_back(r * W + c);
        for (int r = 0; r + h <= H; r++)
            for (int c = 0; c + w <= W; c++) {
                int at = r * W + c;
                if (all_of(body.begin(), body.end(), [&](int d) { return sea[at + d] == '#'; }))
                    for (int d : body) covered[at + d] = 1;
            }
    }
    long long rough = count(sea.begin(), sea.end(), '#') - count(covered.begin(), covered.end(), 1);
    printf("%lld\n%lld\n", product, rough);
}
