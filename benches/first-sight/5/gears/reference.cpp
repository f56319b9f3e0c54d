#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string gears[4];
    for (auto& g : gears) cin >> g;
    int K;
    cin >> K;
    while (K--) {
        int g, spin[4] = {};
        cin >> g;
        cin >> spin[--g];
        for (int i = g + 1; i < 4 && gears[i - 1][2] != gears[i][6]; i++) spin[i] = -spin[i - 1];
        for (int i = g - 1; i >= 0 && gears[i][2] != gears[i + 1][6]; i--) spin[i] = -spin[i + 1];
        for (int i = 0; i < 4; i++)
            if (spin[i]) rotate(gears[i].begin(), gears[i].begin() + (spin[i] == 1 ? 7 : 1), gears[i].end());
    }
    int score = 0;
    for (int i = 0; i < 4; i++) score += (gears[i][0] - '0') << i;
    cout << score << "\n";
}
