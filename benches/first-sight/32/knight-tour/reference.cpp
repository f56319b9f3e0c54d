#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int p, q;
bool visited[26][26];
pair<int, int> path[26];

bool tour(int r, int c, int length) {
    path[length++] = {r, c};
    if (length == p * q) return true;
    visited[r][c] = true;
    for (int d = 0; d < 8; d++) {
        int y = r + DR[d], x = c + DC[d];
        if (y >= 0 && y < q && x >= 0 && x < p && !visited[y][x] && tour(y, x, length)) return true;
    }
    visited[r][c] = false;
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        cin >> p >> q;
        memset(visited, 0, sizeof visited);
        bool found = false;
        for (int i = 0; i < p * q && !found; i++) found = tour(i / p, i % p, 0);
        printf("Scenario #%d:\n", number);
        for (int i = 0; found && i < p * q; i++) printf("%c%d", 'A' + path[i].first, path[i].second + 1);
        puts(found ? "\n" : "impossible\n");
    }
}
