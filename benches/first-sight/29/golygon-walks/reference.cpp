#include <bits/stdc++.h>
using namespace std;

const int O = 220, dx[] = {1, 0, 0, -1}, dy[] = {0, 1, -1, 0};
bool blocked[2 * O][2 * O], visited[2 * O][2 * O];
int n, found;
char path[32];

void walk(int x, int y, int length, int last) {
    if (abs(x) + abs(y) > (length + n) * (n - length + 1) / 2) return;
    if (length > n) {
        path[n] = 0;
        puts(path);
        found++;
        return;
    }
    for (int d = 0; d < 4; d++) {
        if (d == last || d + last == 3) continue;
        int nx = x + dx[d] * length, ny = y + dy[d] * length;
        bool open = !visited[nx + O][ny + O];
        for (int i = 1; open && i <= length; i++) open = !blocked[x + dx[d] * i + O][y + dy[d] * i + O];
        if (!open) continue;
        visited[nx + O][ny + O] = true;
        path[length - 1] = "ensw"[d];
        walk(nx, ny, length + 1, d);
        visited[nx + O][ny + O] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int k;
        cin >> n >> k;
        memset(blocked, 0, sizeof blocked);
        while (k--) {
            int x, y;
            cin >> x >> y;
            if (abs(x) < O && abs(y) < O) blocked[x + O][y + O] = true;
        }
        found = 0;
        walk(0, 0, 1, -9);
        printf("Found %d golygon(s).\n\n", found);
    }
}
