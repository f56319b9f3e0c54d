#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
    const string headings = "URDL";
    int cases;
    cin >> cases;
    while (cases--) {
        int h, w, r = 0, c = 0, d = 0;
        cin >> h >> w;
        vector<string> room(h);
        for (int i = 0; i < h; i++) {
            cin >> room[i];
            for (int j = 0; j < w; j++)
                if (isalpha(room[i][j])) r = i, c = j, d = headings.find(room[i][j]);
        }
        vector<char> clean(h * w);
        clean[r * w + c] = 1;
        for (int step = 0; step < 4 * h * w; step++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || y >= h || x < 0 || x >= w || room[y][x] == '*') d = (d + 1) % 4;
            else r = y, c = x, clean[r * w + c] = 1;
        }
        printf("%d\n", (int)count(clean.begin(), clean.end(), 1));
    }
}
