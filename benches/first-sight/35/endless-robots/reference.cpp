#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int rows, cols;
        cin >> rows >> cols;
        int n = rows * cols;
        string colour, arrow, line;
        for (int r = 0; r < rows; r++) cin >> line, colour += line;
        for (int r = 0; r < rows; r++) cin >> line, arrow += line;
        vector<int> to(n), twice(n);
        for (int i = 0; i < n; i++)
            to[i] = i + (arrow[i] == 'U' ? -cols : arrow[i] == 'D' ? cols : arrow[i] == 'L' ? -1 : 1);
        for (int steps = 1; steps < n; steps *= 2) {
            for (int i = 0; i < n; i++) twice[i] = to[to[i]];
            to.swap(twice);
        }
        vector<char> held(n), black(n);
        for (int i = 0; i < n; i++) held[to[i]] = 1, black[to[i]] |= colour[i] == '0';
        printf("%d %d\n", (int)count(held.begin(), held.end(), 1), (int)count(black.begin(), black.end(), 1));
    }
}
