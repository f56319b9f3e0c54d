#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int n, moves, vanished = 0;
        cin >> n;
        vector<vector<int>> doll(n, vector<int>(n));
        for (auto& row : doll)
            for (int& kind : row) cin >> kind;
        vector<int> basket;
        cin >> moves;
        while (moves--) {
            int c, r = 0;
            cin >> c;
            c--;
            while (r < n && doll[r][c] == 0) r++;
            if (r == n) continue;
            if (!basket.empty() && basket.back() == doll[r][c]) basket.pop_back(), vanished += 2;
            else basket.push_back(doll[r][c]);
            doll[r][c] = 0;
        }
        printf("%d\n", vanished);
    }
}
