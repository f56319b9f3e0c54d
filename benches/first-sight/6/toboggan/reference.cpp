#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    auto trees = [&](size_t down, size_t right) {
        long long n = 0;
        for (size_t r = down, c = right; r < g.size(); r += down, c += right) n += g[r][c % g[0].size()] == '#';
        return n;
    };
    long long a = trees(1, 3);
    cout << a << '\n' << a * trees(1, 1) * trees(1, 5) * trees(1, 7) * trees(2, 1) << '\n';
}
