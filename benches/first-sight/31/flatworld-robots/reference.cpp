#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int X, Y, x, y;
    cin >> X >> Y;
    vector<vector<char>> scent(X + 1, vector<char>(Y + 1));
    const string names = "NESW";
    const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    char h;
    string orders;
    while (cin >> x >> y >> h >> orders) {
        int d = names.find(h);
        bool lost = false;
        for (char o : orders) {
            if (o == 'L') d = (d + 3) % 4;
            else if (o == 'R') d = (d + 1) % 4;
            else {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx >= 0 && ny >= 0 && nx <= X && ny <= Y) x = nx, y = ny;
                else if (!scent[x][y]) {
                    scent[x][y] = lost = true;
                    break;
                }
            }
        }
        cout << x << ' ' << y << ' ' << names[d] << (lost ? " LOST\n" : "\n");
    }
}
