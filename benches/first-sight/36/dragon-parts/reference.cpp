#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    deque<pair<int, int>> dragon;
    for (int i = 1; i <= n; i++) dragon.push_back({i, 0});
    while (q--) {
        int kind;
        cin >> kind;
        if (kind == 1) {
            char c;
            cin >> c;
            auto [x, y] = dragon.front();
            dragon.push_front({x + (c == 'R') - (c == 'L'), y + (c == 'U') - (c == 'D')});
            dragon.pop_back();
        } else {
            int p;
            cin >> p;
            cout << dragon[p - 1].first << ' ' << dragon[p - 1].second << '\n';
        }
    }
}
