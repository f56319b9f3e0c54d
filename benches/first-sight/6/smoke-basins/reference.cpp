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
    vector<string> lines;
    for (string s; cin >> s;) lines.push_back(s);
    int W = lines[0].size() + 1;
    string g(W, ':');
    for (auto& s : lines) g += s, g += ':';
    g.append(W, ':');
    int n = g.size();
    long long risk = 0, product = 1;
    for (int i = W; i < n - W; i++)
        if (g[i] < min({g[i - 1], g[i + 1], g[i - W], g[i + W]})) risk += g[i] - '0' + 1;
    vector<int> sizes, stack;
    for (int i = W; i < n - W; i++) {
        if (g[i] >= '9') continue;
        int size = 0;
        g[i] = '9';
        for (stack = {i}; !stack.empty(); size++) {
            int c = stack.back();
            stack.pop_back();
            for (int x : {c - 1, c + 1, c - W, c + W})
                if (g[x] < '9') g[x] = '9', stack.push_back(x);
        }
        sizes.push_back(size);
    }
    int k = min<int>(3, sizes.size());
    partial_sort(sizes.begin(), sizes.begin() + k, sizes.end(), greater<>());
    for (int i = 0; i < k; i++) product *= sizes[i];
    cout << risk << '\n' << product << '\n';
}
