#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int h, w;
        cin >> h >> w;
        int stride = w + 2;
        const int step[] = {-stride, stride, -1, 1};
        string g((h + 2) * stride, ' '), row;
        vector<int> fresh, next;
        for (int r = 1; r <= h; r++) {
            cin >> row;
            for (int c = 1; c <= w; c++) {
                g[r * stride + c] = row[c - 1];
                if (row[c - 1] == '#') fresh.push_back(r * stride + c);
            }
        }
        size_t black = 0;
        while (!fresh.empty()) {
            black += fresh.size();
            next.clear();
            for (int p : fresh)
                for (int d : step) {
                    int q = p + d, near = 0;
                    if (g[q] != '.') continue;
                    for (int e : step) near += g[q + e] == '#';
                    if (near == 1) next.push_back(q);
                }
            for (int q : next) g[q] = '#';
            fresh.swap(next);
        }
        cout << black << '\n';
    }
}
