#include <bits/stdc++.h>
using namespace std;

using Pattern = vector<string>;

static int mirror(const Pattern& p, int smudges) {
    int h = p.size();
    for (int above = 1; above < h; above++) {
        int wrong = 0;
        for (int a = above - 1, b = above; a >= 0 && b < h; a--, b++)
            for (size_t c = 0; c < p[a].size(); c++) wrong += p[a][c] != p[b][c];
        if (wrong == smudges) return above;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    long long total[2] = {};
    Pattern p;
    auto finish = [&] {
        if (p.empty()) return;
        Pattern t(p[0].size());
        for (auto& row : p)
            for (size_t c = 0; c < row.size(); c++) t[c] += row[c];
        for (int s = 0; s < 2; s++) {
            int left = mirror(t, s);
            total[s] += left ? left : 100 * mirror(p, s);
        }
        p.clear();
    };
    for (string line; getline(cin, line);) {
        if (line.empty()) finish();
        else p.push_back(line);
    }
    finish();
    cout << total[0] << "\n" << total[1] << "\n";
}
