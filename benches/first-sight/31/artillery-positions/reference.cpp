#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<int> spaced;
        for (int s = 0; s < 1 << m; s++)
            if (!(s & s << 1) && !(s & s << 2)) spaced.push_back(s);
        int k = spaced.size();
        vector<int> best(k * k, -1);
        best[0] = 0;
        while (n--) {
            string row;
            cin >> row;
            int hills = 0;
            for (char ch : row) hills = hills * 2 + (ch == 'H');
            vector<int> next(k * k, -1);
            for (int a = 0; a < k; a++)
                for (int b = 0; b < k; b++) {
                    if (best[a * k + b] < 0) continue;
                    int barred = hills | spaced[a] | spaced[b];
                    for (int c = 0; c < k; c++)
                        if (!(spaced[c] & barred))
                            next[b * k + c] = max(next[b * k + c], best[a * k + b] + __builtin_popcount(spaced[c]));
                }
            best.swap(next);
        }
        cout << *max_element(best.begin(), best.end()) << '\n';
    }
}
