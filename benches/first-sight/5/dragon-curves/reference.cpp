#include <bits/stdc++.h>
using namespace std;

bool drawn[101][101];

int main() {
    ios::sync_with_stdio(false);
    const int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
    int N;
    cin >> N;
    while (N--) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        vector<int> steps{d};
        while (g--)
            for (int i = steps.size() - 1; i >= 0; i--) steps.push_back((steps[i] + 1) % 4);
        drawn[y][x] = true;
        for (int s : steps) drawn[y += dy[s]][x += dx[s]] = true;
    }
    int squares = 0;
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            squares += drawn[y][x] && drawn[y + 1][x] && drawn[y][x + 1] && drawn[y + 1][x + 1];
    cout << squares << "\n";
}
