#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> g(n * n), track;
    for (int& x : g) cin >> x;
    const int around[4] = {-1, n, 1, -n}, way[5] = {0, -n, n, -1, 1}, shark = n * n / 2;
    for (int leg = 0, p = shark; p != 0; leg++)
        for (int k = 0; k <= leg / 2 && p != 0; k++) track.push_back(p += around[leg % 4]);
    long long score = 0;
    while (m--) {
        int d, s;
        cin >> d >> s;
        for (int i = 1; i <= s; i++) g[shark + way[d] * i] = 0;
        vector<int> chain, after;
        for (int p : track)
            if (g[p]) chain.push_back(g[p]);
        auto each_run = [&](auto visit) {
            after.clear();
            for (size_t i = 0, j = 0; i < chain.size(); i = j) {
                while (j < chain.size() && chain[j] == chain[i]) j++;
                visit(chain[i], int(j - i));
            }
            chain.swap(after);
        };
        do {
            each_run([&](int kind, int size) {
                if (size >= 4) score += kind * size;
                else
                    while (size--) after.push_back(kind);
            });
        } while (chain.size() != after.size());
        each_run([&](int kind, int size) { after.push_back(size), after.push_back(kind); });
        chain.resize(track.size());
        for (size_t i = 0; i < track.size(); i++) g[track[i]] = chain[i];
    }
    cout << score << "\n";
}
