#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int k = 1; k <= cases; k++) {
        int length, t, n;
        cin >> length >> t >> n;
        vector<pair<int, int>> starts(n);
        vector<pair<int, char>> ends(n);
        for (int i = 0; i < n; i++) {
            int x;
            char way;
            cin >> x >> way;
            starts[i] = {x, i};
            ends[i] = {way == 'L' ? x - t : x + t, way};
        }
        sort(starts.begin(), starts.end());
        sort(ends.begin(), ends.end());
        vector<int> rank(n);
        for (int i = 0; i < n; i++) rank[starts[i].second] = i;
        printf("Case #%d:\n", k);
        for (int i : rank) {
            auto [x, way] = ends[i];
            if (x < 0 || x > length) puts("Fell off");
            else if ((i > 0 && ends[i - 1].first == x) || (i + 1 < n && ends[i + 1].first == x))
                printf("%d Turning\n", x);
            else printf("%d %c\n", x, way);
        }
        puts("");
    }
}
