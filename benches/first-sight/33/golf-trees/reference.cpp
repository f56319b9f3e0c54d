#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    int w = cols + 2;
    vector<int> forest((rows + 2) * w), trees;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            cin >> forest[r * w + c];
            if (forest[r * w + c] > 1) trees.push_back(r * w + c);
        }
    sort(trees.begin(), trees.end(), [&](int a, int b) { return forest[a] < forest[b]; });
    vector<int> steps, open;
    long long walked = 0;
    int from = w + 1;
    for (int to : trees) {
        steps.assign(forest.size(), -1);
        open.assign(1, from);
        steps[from] = 0;
        for (size_t i = 0; i < open.size() && steps[to] < 0; i++) {
            int here = open[i];
            for (int next : {here - w, here + w, here - 1, here + 1})
                if (forest[next] && steps[next] < 0) steps[next] = steps[here] + 1, open.push_back(next);
        }
        if (steps[to] < 0) return puts("-1"), 0;
        walked += steps[to];
        from = to;
    }
    printf("%lld\n", walked);
}
