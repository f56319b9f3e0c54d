#include <bits/stdc++.h>
using namespace std;

int main() {
    string algorithm, row;
    cin >> algorithm;
    vector<string> image;
    while (cin >> row) image.push_back(row);
    char background = '.';
    for (int pass = 1; pass <= 50; pass++) {
        int h = image.size(), w = image[0].size(), lit = 0;
        vector<string> next(h + 2, string(w + 2, '.'));
        for (int r = 0; r < h + 2; r++) for (int c = 0; c < w + 2; c++) {
            int index = 0;
            for (int y = r - 2; y <= r; y++) for (int x = c - 2; x <= c; x++)
                index = index * 2 + ((y >= 0 && y < h && x >= 0 && x < w ? image[y][x] : background) == '#');
            lit += (next[r][c] = algorithm[index]) == '#';
        }
        image.swap(next);
        background = algorithm[background == '#' ? 511 : 0];
        if (pass == 2 || pass == 50) cout << lit << "\n";
    }
}
