// Spiral memory: walk the spiral on a square array that is large enough for K cells.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long k, m;
    if (scanf("%lld %lld", &k, &m) != 2) return 1;
    int half = sqrt((double)k) / 2 + 3, w = 2 * half + 1;
    vector<int> value((size_t)w * w);
    vector<char> written((size_t)w * w);
    const int step[4] = {1, -w, -1, w};
    int at = half * w + half, heading = 3;
    value[at] = written[at] = 1;
    for (long long i = 1; i < k; i++) {
        int turned = (heading + 1) & 3;
        if (!written[at + step[turned]]) heading = turned;
        at += step[heading];
        const int* p = &value[at];
        long long sum = 0LL + p[-w - 1] + p[-w] + p[-w + 1] + p[-1] + p[1] + p[w - 1] + p[w] + p[w + 1];
        value[at] = sum % m;
        written[at] = 1;
    }
    printf("%d\n", value[at]);
}
