#include <bits/stdc++.h>
using namespace std;

// The clock runs on from case to case, so the field needs no clearing.
static int mown[2003][2003];

int main() {
    ios::sync_with_stdio(false);
    int cases, now = 0;
    cin >> cases;
    while (cases--) {
        int n, r = 1001, c = 1001, best = INT_MAX, began = ++now;
        cin >> n;
        mown[r][c] = now;
        while (n--) {
            char way;
            int length;
            cin >> way >> length;
            int dr = (way == 'S') - (way == 'N'), dc = (way == 'E') - (way == 'W');
            while (length--) {
                r += dr, c += dc, now++;
                if (mown[r][c] >= began) best = min(best, now - mown[r][c]);
                mown[r][c] = now;
            }
        }
        printf("%d\n", best == INT_MAX ? -1 : best);
    }
}
