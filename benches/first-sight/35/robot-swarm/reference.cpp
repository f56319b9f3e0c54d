#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, d;
    cin >> n >> d;
    string map, line;
    for (int r = 0; r < n; r++) cin >> line, map += line;
    int size = n * n;
    const int STEP[] = {-n, n, -1, 1};
    auto flood = [&](char mark, auto allowed) {
        vector<int> steps(size, -1);
        queue<int> open;
        for (int i = 0; i < size; i++)
            if (map[i] == mark) steps[i] = 0, open.push(i);
        for (; !open.empty(); open.pop()) {
            int i = open.front();
            for (int s : STEP) {
                int j = i + s;
                if (j >= 0 && j < size && steps[j] < 0 && allowed(i, j, steps[i]))
                    steps[j] = steps[i] + 1, open.push(j);
            }
        }
        return steps;
    };
    auto room = flood('#', [](int, int, int) { return true; });
    auto hour = flood('S', [&](int i, int j, int t) { return t / d < min(room[i], room[j]); });
    vector<vector<int>> byRadius(n);
    vector<char> held(size);
    for (int i = 0; i < size; i++)
        if (hour[i] >= 0) byRadius[room[i] - 1].push_back(i);
    for (int radius = n - 1; radius >= 0; radius--)
        for (int i : byRadius[radius]) {
            if (held[i]) continue;
            held[i] = 1;
            if (radius)
                for (int s : STEP)
                    if (!held[i + s]) byRadius[radius - 1].push_back(i + s);
        }
    printf("%d\n", (int)count(held.begin(), held.end(), 1));
}
