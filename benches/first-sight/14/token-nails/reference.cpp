#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> machine;
    for (string row; getline(cin, row) && !row.empty();) machine.push_back(row);
    int C = machine[0].size();
    long long total = 0;
    for (string habit; cin >> habit;) {
        int best = 0;
        for (int slot = 1; slot <= (C + 1) / 2; slot++) {
            int c = 2 * (slot - 1), bounces = 0;
            for (const string &row : machine) {
                if (row[c] != '*') continue;
                int d = habit[bounces++] == 'L' ? -1 : 1;
                c += c + d < 0 || c + d >= C ? -d : d;
            }
            best = max(best, 2 * (c / 2 + 1) - slot);
        }
        total += best;
    }
    printf("%lld\n", total);
}
