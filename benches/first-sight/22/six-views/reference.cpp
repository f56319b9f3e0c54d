#include <bits/stdc++.h>
using namespace std;

int n;

// The cube at depth k behind row i and column j of a view.
int cube(int view, int i, int j, int k) {
    int far = n - 1;
    auto at = [](int layer, int row, int col) { return (layer * n + row) * n + col; };
    switch (view) {
        case 0: return at(i, k, j);
        case 1: return at(i, far - j, k);
        case 2: return at(i, far - k, far - j);
        case 3: return at(i, j, far - k);
        case 4: return at(k, far - i, j);
        default: return at(far - k, i, j);
    }
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> n && n) {
        vector<array<string, 6>> views(n);
        for (auto& row : views)
            for (auto& word : row) cin >> word;
        string paint(n * n * n, '?');
        int weight = n * n * n;
        for (int before = -1; before != weight;) {
            before = weight;
            for (int view = 0; view < 6; view++)
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) {
                        char colour = views[i][view][j];
                        for (int k = 0; k < n; k++) {
                            char& p = paint[cube(view, i, j, k)];
                            if (!p) continue;
                            if (colour != '.' && (p == '?' || p == colour)) {
                                p = colour;
                                break;
                            }
                            p = 0, weight--;
                        }
                    }
        }
        printf("Maximum weight: %d gram(s)\n", weight);
    }
}
