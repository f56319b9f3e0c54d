#include <bits/stdc++.h>
using namespace std;

struct Spot {
    int r, c, value;
};
vector<Spot> people, stairs;
vector<int> arrivals[2];

int cleared(int s) {
    int done[10], n = arrivals[s].size();
    copy(arrivals[s].begin(), arrivals[s].end(), done);
    sort(done, done + n);
    for (int i = 0; i < n; i++) done[i] = max(done[i] + 1, i >= 3 ? done[i - 3] : 0) + stairs[s].value;
    return n ? done[n - 1] : 0;
}

int earliest(size_t i) {
    if (i == people.size()) return max(cleared(0), cleared(1));
    int best = INT_MAX;
    for (int s = 0; s < 2; s++) {
        arrivals[s].push_back(abs(people[i].r - stairs[s].r) + abs(people[i].c - stairs[s].c));
        best = min(best, earliest(i + 1));
        arrivals[s].pop_back();
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n;
        cin >> n;
        people.clear(), stairs.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int x;
                cin >> x;
                if (x) (x == 1 ? people : stairs).push_back({r, c, x});
            }
        printf("#%d %d\n", t, earliest(0));
    }
}
