#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    string orders;
    while (cin >> n && n) {
        cin >> orders;
        bool body[52][52] = {};
        deque<pair<int, int>> worm;
        for (int c = 11; c <= 30; c++) worm.push_front({25, c}), body[25][c] = true;
        const char *mishap = nullptr;
        int made = 0;
        while (made < n && !mishap) {
            char order = orders[made++];
            auto [r, c] = worm.front();
            r += (order == 'S') - (order == 'N'), c += (order == 'E') - (order == 'W');
            body[worm.back().first][worm.back().second] = false;
            worm.pop_back();
            if (r < 1 || r > 50 || c < 1 || c > 50) mishap = "off the board";
            else if (body[r][c]) mishap = "into itself";
            else body[r][c] = true, worm.push_front({r, c});
        }
        if (mishap) printf("The worm ran %s on move %d.\n", mishap, made);
        else printf("The worm successfully made all %d moves.\n", n);
    }
}
