#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    struct Line {
        int count[26] = {}, kinds = 0;
        bool gone = false;
        void add(char kind) { kinds += count[kind - 'a']++ == 0; }
        void eat(char kind) { kinds -= --count[kind - 'a'] == 0; }
    };
    int h, w;
    cin >> h >> w;
    vector<string> colour(h);
    vector<Line> row(h), column(w);
    for (int r = 0; r < h; r++) {
        cin >> colour[r];
        for (int c = 0; c < w; c++) row[r].add(colour[r][c]), column[c].add(colour[r][c]);
    }
    int rows = h, columns = w;
    while (true) {
        vector<int> marked_rows, marked_columns;
        for (int r = 0; r < h; r++)
            if (!row[r].gone && row[r].kinds == 1 && columns >= 2) marked_rows.push_back(r);
        for (int c = 0; c < w; c++)
            if (!column[c].gone && column[c].kinds == 1 && rows >= 2) marked_columns.push_back(c);
        if (marked_rows.empty() && marked_columns.empty()) break;
        for (int r : marked_rows) {
            row[r].gone = true, rows--;
            for (int c = 0; c < w; c++)
                if (!column[c].gone) column[c].eat(colour[r][c]);
        }
        for (int c : marked_columns) {
            column[c].gone = true, columns--;
            for (int r = 0; r < h; r++)
                if (!row[r].gone) row[r].eat(colour[r][c]);
        }
    }
    printf("%d\n", rows * columns);
}
