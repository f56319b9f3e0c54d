#include <bits/stdc++.h>
using namespace std;

using Picture = vector<vector<int>>;

Picture read() {
    string text;
    cin >> text;
    Picture p;
    for (size_t i = 1; i < text.size(); i++) {
        if (text[i] == '[') p.emplace_back();
        if (isdigit(text[i])) p.back().push_back(text[i] - '0');
    }
    return p;
}

bool opens(const Picture& key, const Picture& lock, int top, int left) {
    int M = key.size(), N = lock.size();
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            int kr = r - top, kc = c - left;
            int bump = kr >= 0 && kr < M && kc >= 0 && kc < M ? key[kr][kc] : 0;
            if (lock[r][c] + bump != 1) return false;
        }
    return true;
}

bool solve() {
    Picture key = read(), lock = read();
    int M = key.size(), N = lock.size();
    for (int turn = 0; turn < 4; turn++) {
        for (int top = -M; top < N; top++)
            for (int left = -M; left < N; left++)
                if (opens(key, lock, top, left)) return true;
        Picture turned = key;
        for (int r = 0; r < M; r++)
            for (int c = 0; c < M; c++) turned[c][M - 1 - r] = key[r][c];
        key = turned;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) cout << (solve() ? "true" : "false") << '\n';
}
