#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};
int a[500][500];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        int n, d;
        cin >> n >> d;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cin >> a[r][c];
        int mid = n / 2, turns = (d / 45 + 8) % 8;
        for (int k = 1; k <= mid; k++) {
            int moved[8];
            for (int i = 0; i < 8; i++) moved[(i + turns) % 8] = a[mid + DR[i] * k][mid + DC[i] * k];
            for (int i = 0; i < 8; i++) a[mid + DR[i] * k][mid + DC[i] * k] = moved[i];
        }
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cout << a[r][c] << (c + 1 < n ? ' ' : '\n');
    }
}
