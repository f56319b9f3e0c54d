#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    auto key = [](long long x, long long y) { return x << 32 | y; };
    unordered_set<long long> dots;
    string s;
    while (getline(cin, s) && !s.empty()) dots.insert(key(stoi(s), stoi(s.substr(s.find(',') + 1))));
    for (bool first = true; getline(cin, s) && !s.empty(); first = false) {
        int crease = stoi(s.substr(13));
        unordered_set<long long> folded;
        for (long long p : dots) {
            int x = p >> 32, y = int(p);
            int& n = s[11] == 'x' ? x : y;
            if (n > crease) n = 2 * crease - n;
            folded.insert(key(x, y));
        }
        dots.swap(folded);
        if (first) cout << dots.size() << '\n';
    }
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
    for (long long p : dots) {
        int x = p >> 32, y = int(p);
        left = min(left, x), right = max(right, x), top = min(top, y), bottom = max(bottom, y);
    }
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) cout << (dots.count(key(x, y)) ? '#' : '.');
        cout << '\n';
    }
}
