#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
struct Marble {
    int r, c, d;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const string names = "UDLR";
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<Marble> marbles(m), kept;
        for (auto& b : marbles) {
            char way;
            cin >> b.r >> b.c >> way;
            b.r--, b.c--, b.d = names.find(way);
        }
        vector<int> crowd(n * n);
        for (int t = 0; t < 2 * n; t++) {
            for (auto& b : marbles) {
                int r = b.r + DR[b.d], c = b.c + DC[b.d];
                if (r < 0 || r >= n || c < 0 || c >= n) b.d ^= 1;
                else b.r = r, b.c = c;
                crowd[b.r * n + b.c]++;
            }
            kept.clear();
            for (auto& b : marbles) {
                if (crowd[b.r * n + b.c] == 1) kept.push_back(b);
                crowd[b.r * n + b.c] = 0;
            }
            marbles.swap(kept);
        }
        printf("%zu\n", marbles.size());
    }
}
