#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        const long long width = 4LL * n + 1;
        long long pen = 2LL * n * width + 2 * n;
        unordered_set<long long> points{pen}, strokes;
        while (n--) {
            int arrow;
            cin >> arrow;
            for (int half = 0; half < 2; half++) {
                long long target = pen + DR[arrow] * width + DC[arrow];
                points.insert(target);
                strokes.insert((arrow < 4 ? pen : target) * 4 + arrow % 4);
                pen = target;
            }
        }
        printf("%zu\n", strokes.size() + 1 - points.size());
    }
}
