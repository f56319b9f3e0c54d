#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> screen(6, string(50, '.'));
    char line[100];
    while (fgets(line, sizeof line, stdin)) {
        int a, b;
        if (sscanf(line, "rect %dx%d", &a, &b) == 2) {
            for (int r = 0; r < b; r++) fill_n(screen[r].begin(), a, '#');
        } else if (sscanf(line, "rotate row y=%d by %d", &a, &b) == 2) {
            rotate(screen[a].begin(), screen[a].end() - b % 50, screen[a].end());
        } else if (sscanf(line, "rotate column x=%d by %d", &a, &b) == 2) {
            char old[6];
            for (int r = 0; r < 6; r++) old[r] = screen[r][a];
            for (int r = 0; r < 6; r++) screen[(r + b) % 6][a] = old[r];
        }
    }
    int lit = 0;
    for (auto& row : screen) lit += count(row.begin(), row.end(), '#');
    printf("%d\n", lit);
    for (auto& row : screen) puts(row.c_str());
}
