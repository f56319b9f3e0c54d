#include <bits/stdc++.h>
using namespace std;

const string PADS[2] = {"789456123.0A", ".^A<v>"};
static map<tuple<int, char, char, int>, long long> memo;

static long long presses(int pad, const string& keys, int robots);

static long long press(int pad, char from, char to, int robots) {
    auto key = make_tuple(pad, from, to, robots);
    if (auto it = memo.find(key); it != memo.end()) return it->second;
    int a = PADS[pad].find(from), b = PADS[pad].find(to), dr = b / 3 - a / 3, dc = b % 3 - a % 3;
    string way = string(abs(dr), dr < 0 ? '^' : 'v') + string(abs(dc), dc < 0 ? '<' : '>');
    sort(way.begin(), way.end());
    long long best = LLONG_MAX;
    do {
        int p = a;
        bool safe = true;
        for (char ch : way) {
            p += ch == '^' ? -3 : ch == 'v' ? 3 : ch == '<' ? -1 : 1;
            safe &= PADS[pad][p] != '.';
        }
        if (safe) best = min(best, robots ? presses(1, way + "A", robots - 1) : (long long)way.size() + 1);
    } while (next_permutation(way.begin(), way.end()));
    return memo[key] = best;
}

static long long presses(int pad, const string& keys, int robots) {
    long long total = 0;
    char at = 'A';
    for (char ch : keys) {
        total += press(pad, at, ch, robots);
        at = ch;
    }
    return total;
}

int main() {
    long long few = 0, many = 0;
    for (string code; cin >> code;) {
        few += stoi(code) * presses(0, code, 2);
        many += stoi(code) * presses(0, code, 25);
    }
    cout << few << "\n" << many << "\n";
}
