#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root(int c) { return parent[c] == c ? c : parent[c] = root(parent[c]); }

int main() {
    ios::sync_with_stdio(false);
    int M, N, T;
    cin >> M >> N >> T;
    vector<int> elevation(M * N), starts(M * N), size(M * N, 1);
    for (int& x : elevation) cin >> x;
    for (int& x : starts) cin >> x;
    parent.resize(M * N);
    iota(parent.begin(), parent.end(), 0);
    vector<tuple<int, int, int>> slopes;
    for (int c = 0; c < M * N; c++) {
        if (c % N + 1 < N) slopes.push_back({abs(elevation[c] - elevation[c + 1]), c, c + 1});
        if (c + N < M * N) slopes.push_back({abs(elevation[c] - elevation[c + N]), c, c + N});
    }
    sort(slopes.begin(), slopes.end());
    long long total = 0;
    for (auto [gap, c, n] : slopes) {
        int a = root(c), b = root(n);
        if (a == b) continue;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        starts[a] += starts[b];
        if (size[a] >= T) total += 1LL * gap * starts[a], starts[a] = 0;
    }
    printf("%lld\n", T == 1 ? 0 : total);
}
