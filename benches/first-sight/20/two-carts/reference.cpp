#include <bits/stdc++.h>
using namespace std;

const int W = 8, STEP[] = {-W, W, -1, 1};
bool wall[W * W], seen[2][W * W];
int goal[2], best;

int options(int cart, int p, int *out) {
    if (p == goal[cart]) return out[0] = p, 1;
    int k = 0;
    for (int s : STEP)
        if (!wall[p + s] && !seen[cart][p + s]) out[k++] = p + s;
    return k;
}

void search(int red, int blue, int turns) {
    if (red == goal[0] && blue == goal[1]) {
        best = min(best, turns);
        return;
    }
    int reds[4], blues[4], nr = options(0, red, reds), nb = options(1, blue, blues);
    seen[0][red] = seen[1][blue] = true;
    for (int i = 0; i < nr; i++)
        for (int j = 0; j < nb; j++)
            if (reds[i] != blues[j] && (reds[i] != blue || blues[j] != red)) search(reds[i], blues[j], turns + 1);
    seen[0][red] = seen[1][blue] = false;
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        int n, m, at[6];
        scanf("%d %d", &n, &m);
        fill(begin(wall), end(wall), true);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                int x;
                scanf("%d", &x);
                wall[r * W + c] = x == 5;
                at[x] = r * W + c;
            }
        goal[0] = at[3], goal[1] = at[4], best = INT_MAX;
        search(at[1], at[2], 0);
        printf("%d\n", best == INT_MAX ? 0 : best);
    }
}
