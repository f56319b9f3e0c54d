#include <bits/stdc++.h>
using namespace std;

int sheet[10][10], stock[6], record;

bool fits(int r, int c, int side) {
    if (r + side > 10 || c + side > 10) return false;
    for (int y = r; y < r + side; y++) for (int x = c; x < c + side; x++) if (!sheet[y][x]) return false;
    return true;
}

void paint(int r, int c, int side, int value) {
    for (int y = r; y < r + side; y++) for (int x = c; x < c + side; x++) sheet[y][x] = value;
}

void cover(int p, int used) {
    if (used >= record) return;
    while (p < 100 && !sheet[p / 10][p % 10]) p++;
    if (p == 100) { record = used; return; }
    int r = p / 10, c = p % 10;
    for (int side = 5; side; side--) if (stock[side] && fits(r, c, side)) {
        paint(r, c, side, 0), stock[side]--;
        cover(p + 1, used + 1);
        paint(r, c, side, 1), stock[side]++;
    }
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        for (auto& row : sheet) for (int& x : row) cin >> x;
        fill(stock, stock + 6, 5);
        record = 26;
        cover(0, 0);
        cout << (record <= 25 ? record : -1) << "\n";
    }
}
