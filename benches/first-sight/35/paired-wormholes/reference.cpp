#include <bits/stdc++.h>
using namespace std;

int n, onward[12], partner[12];

bool trapped() {
    for (int start = 0; start < n; start++) {
        int at = start;
        for (int i = 0; i < n && at >= 0; i++) at = onward[partner[at]];
        if (at >= 0) return true;
    }
    return false;
}

int pairings() {
    int a = find(partner, partner + n, -1) - partner;
    if (a == n) return trapped();
    int total = 0;
    for (int b = a + 1; b < n; b++) {
        if (partner[b] >= 0) continue;
        partner[a] = b, partner[b] = a;
        total += pairings();
        partner[a] = partner[b] = -1;
    }
    return total;
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        vector<int> x(n), y(n);
        for (int i = 0; i < n; i++) scanf("%d %d", &x[i], &y[i]);
        for (int i = 0; i < n; i++) {
            onward[i] = partner[i] = -1;
            for (int j = 0; j < n; j++)
                if (y[j] == y[i] && x[j] > x[i] && (onward[i] < 0 || x[j] < x[onward[i]])) onward[i] = j;
        }
        printf("%d\n", pairings());
    }
}
