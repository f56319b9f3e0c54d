#include <bits/stdc++.h>
using namespace std;

// Cows arrive within 0..1000, and the extra ones stay within about 500 of that square.
const int MARGIN = 510, SIDE = 1001 + 2 * MARGIN;
const int STEP[] = {-SIDE, SIDE, -1, 1};
bool cow[SIDE * SIDE];
vector<int> todo;

void check(int at) {
    if (!cow[at]) return;
    int neighbours = 0, gap = 0;
    for (int step : STEP) {
        if (cow[at + step]) neighbours++;
        else gap = at + step;
    }
    if (neighbours == 3) todo.push_back(gap);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, herd = 0;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        int x, y;
        cin >> x >> y;
        todo.push_back((x + MARGIN) * SIDE + y + MARGIN);
        while (!todo.empty()) {
            int at = todo.back();
            todo.pop_back();
            if (cow[at]) continue;
            cow[at] = true;
            herd++;
            check(at);
            for (int step : STEP) check(at + step);
        }
        cout << herd - i << '\n';
    }
}
