#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int W;
string g;
vector<int> seen, ways;
long long score;

int visit(int c, int head) {
    if (seen[c] == head) return ways[c];
    seen[c] = head;
    if (g[c] == '9') return score++, ways[c] = 1;
    int total = 0;
    for (int n : {c - 1, c + 1, c - W, c + W})
        if (g[n] == g[c] + 1) total += visit(n, head);
    return ways[c] = total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (string s; cin >> s; g += s + '.')
        if (!W) W = s.size() + 1, g.assign(W, '.');
    g.append(W, '.');
    seen.resize(g.size());
    ways.resize(g.size());
    long long rating = 0;
    for (int c = 0; c < (int)g.size(); c++)
        if (g[c] == '0') rating += visit(c, c);
    cout << score << '\n' << rating << '\n';
}
