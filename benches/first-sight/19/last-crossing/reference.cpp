#include <bits/stdc++.h>
using namespace std;

int R, C;
vector<int> flooded_on;  // with a frame of cells that are always water

bool can_cross(int day) {
    int width = C + 2;
    vector<char> seen(flooded_on.size());
    vector<int> stack;
    for (int c = width + 1; c <= width + C; c++)
        if (flooded_on[c] > day) seen[c] = true, stack.push_back(c);
    while (!stack.empty()) {
        int here = stack.back();
        stack.pop_back();
        if (here >= R * width) return true;
        for (int next : {here - width, here - 1, here + 1, here + width})
            if (flooded_on[next] > day && !seen[next]) seen[next] = true, stack.push_back(next);
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> R >> C;
        flooded_on.assign((R + 2) * (C + 2), 0);
        for (int day = 1, r, c; day <= R * C; day++) cin >> r >> c, flooded_on[r * (C + 2) + c] = day;
        int low = 0, high = R * C;
        while (high - low > 1) {
            int day = (low + high) / 2;
            (can_cross(day) ? low : high) = day;
        }
        printf("%d\n", low);
    }
}
