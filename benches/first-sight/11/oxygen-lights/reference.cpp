#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int R, C, steps;
    cin >> R >> C >> steps;
    int W = C + 2;
    vector<char> light((R + 2) * W), after(light);
    string row;
    for (int r = 1; r <= R; r++) {
        cin >> row;
        for (int c = 1; c <= C; c++) light[r * W + c] = row[c - 1] == '#';
    }
    auto stick = [&] { light[W + 1] = light[W + C] = light[R * W + 1] = light[R * W + C] = 1; };
    stick();
    while (steps--) {
        for (int r = 1; r <= R; r++) {
            const char *a = &light[(r - 1) * W], *b = a + W, *d = b + W;
            char* out = &after[r * W];
            for (int c = 1; c <= C; c++) {
                int lit = a[c - 1] + a[c] + a[c + 1] + b[c - 1] + b[c + 1] + d[c - 1] + d[c] + d[c + 1];
                out[c] = (lit == 3) | ((lit == 2) & b[c]);
            }
        }
        light.swap(after);
        stick();
    }
    cout << count(light.begin(), light.end(), 1) << '\n';
}
