// SWEA 2112: backtracking over the dosed layers, with ever more doses.
#include <cstring>
#include <iostream>
using namespace std;

constexpr int MAX = 32;
static int D, W, K;
static char film[MAX][MAX];

static bool strong(int column) {
    int run = 1;
    for (int r = 1; r < D && run < K; r++) run = film[r][column] == film[r - 1][column] ? run + 1 : 1;
    return run >= K;
}

static bool can_pass(int top, int doses) {
    if (doses == 0) {
        for (int column = 0; column < W; column++)
            if (!strong(column)) return false;
        return true;
    }
    for (int layer = top; layer <= D - doses; layer++) {
        char saved[MAX];
        memcpy(saved, film[layer], MAX);
        bool passes = false;
        for (int kind = 0; kind < 2 && !passes; kind++) {
            memset(film[layer], '0' + kind, MAX);
            passes = can_pass(layer + 1, doses - 1);
        }
        memcpy(film[layer], saved, MAX);
        if (passes) return true;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        cin >> D >> W >> K;
        for (int r = 0; r < D; r++)
            for (int c = 0; c < W; c++) cin >> film[r][c];
        int doses = 0;
        while (!can_pass(0, doses)) doses++;
        cout << '#' << t << ' ' << doses << '\n';
    }
}
