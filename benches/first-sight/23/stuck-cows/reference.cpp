#include <bits/stdc++.h>
using namespace std;

struct Cow {
    int x, y, id;
};

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) {
        int n;
        cin >> n;
        vector<Cow> north, east;
        for (int i = 0; i < n; i++) {
            char way;
            int x, y;
            cin >> way >> x >> y;
            (way == 'N' ? north : east).push_back({x, y, i});
        }
        sort(north.begin(), north.end(), [](Cow a, Cow b) { return a.x < b.x; });
        sort(east.begin(), east.end(), [](Cow a, Cow b) { return a.y < b.y; });
        // In this order each cow meets its crossings as it comes to them.
        vector<int> ate(n);
        for (Cow e : east)
            for (Cow u : north) {
                if (ate[u.id] || u.x < e.x || u.y > e.y) continue;
                int across = u.x - e.x, along = e.y - u.y;
                if (across < along) ate[u.id] = along;
                if (across > along) {
                    ate[e.id] = across;
                    break;
                }
            }
        for (int cells : ate) cells ? printf("%d\n", cells) : puts("Infinity");
    }
}
