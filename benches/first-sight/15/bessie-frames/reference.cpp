// USACO US Open 2017 Silver, Where's Bessie?: flood every two-coloured rectangle, then drop the nested ones.
#include <bits/stdc++.h>
using namespace std;

struct Frame {
    int top, left, bottom, right;
};
vector<string> g;
bool seen[100][100];

void flood(const Frame &f, int r, int c, char colour) {
    if (r < f.top || r > f.bottom || c < f.left || c > f.right || seen[r][c] || g[r][c] != colour) return;
    seen[r][c] = true;
    flood(f, r - 1, c, colour), flood(f, r + 1, c, colour), flood(f, r, c - 1, colour), flood(f, r, c + 1, colour);
}

bool cow(const Frame &f) {
    unsigned colours = 0;
    for (int r = f.top; r <= f.bottom; r++)
        for (int c = f.left; c <= f.right; c++) colours |= 1u << (g[r][c] - 'A');
    if (__builtin_popcount(colours) != 2) return false;
    for (int r = f.top; r <= f.bottom; r++) fill(seen[r] + f.left, seen[r] + f.right + 1, false);
    int patches[2] = {};
    for (int r = f.top; r <= f.bottom; r++)
        for (int c = f.left; c <= f.right; c++)
            if (!seen[r][c]) patches[g[r][c] == g[f.top][f.left]]++, flood(f, r, c, g[r][c]);
    return min(patches[0], patches[1]) == 1 && max(patches[0], patches[1]) > 1;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    g.resize(n);
    for (auto &row : g) cin >> row;
    vector<Frame> frames;
    for (int top = 0; top < n; top++)
        for (int left = 0; left < n; left++)
            for (int bottom = top; bottom < n; bottom++)
                for (int right = left; right < n; right++)
                    if (cow({top, left, bottom, right})) frames.push_back({top, left, bottom, right});
    int total = 0;
    for (auto &f : frames)
        total += none_of(frames.begin(), frames.end(), [&](const Frame &o) {
            return &o != &f && o.top <= f.top && o.left <= f.left && f.bottom <= o.bottom && f.right <= o.right;
        });
    cout << total << '\n';
}
