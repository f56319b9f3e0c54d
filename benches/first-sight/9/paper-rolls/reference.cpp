// Printing Department: sweep the floor in rounds, taking all accessible rolls at once.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<string> lines;
    for (string s; cin >> s;) lines.push_back(s);
    int h = lines.size(), w = lines[0].size(), stride = w + 2;
    vector<char> roll((h + 2) * stride);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) roll[(r + 1) * stride + c + 1] = lines[r][c] == '@';

    int first = -1, removed = 0;
    vector<int> taken;
    do {
        taken.clear();
        for (int r = 1; r <= h; r++)
            for (int c = 1; c <= w; c++) {
                int i = r * stride + c;
                if (!roll[i]) continue;
                int near = roll[i - stride - 1] + roll[i - stride] + roll[i - stride + 1] + roll[i - 1] + roll[i + 1] +
                           roll[i + stride - 1] + roll[i + stride] + roll[i + stride + 1];
                if (near < 4) taken.push_back(i);
            }
        for (int i : taken) roll[i] = 0;
        if (first < 0) first = taken.size();
        removed += taken.size();
    } while (!taken.empty());
    printf("%d\n%d\n", first, removed);
}
