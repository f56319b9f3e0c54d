#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string key, paper;
    cin >> key;
    int R = 0, C = 0;
    for (string row; cin >> row; R++) paper += row, C = row.size();
    const int ring[] = {-C - 1, -C, -C + 1, 1, C + 1, C, C - 1, -1};
    for (int round = 0; round < 100; round++) {
        size_t k = 0;
        for (int r = 1; r + 1 < R; r++)
            for (int c = 1; c + 1 < C; c++) {
                char *p = &paper[r * C + c];
                if (key[k] == 'R') {
                    char held = p[ring[7]];
                    for (int i = 7; i > 0; i--) p[ring[i]] = p[ring[i - 1]];
                    p[ring[0]] = held;
                } else {
                    char held = p[ring[0]];
                    for (int i = 0; i < 7; i++) p[ring[i]] = p[ring[i + 1]];
                    p[ring[7]] = held;
                }
                if (++k == key.size()) k = 0;
            }
    }
    size_t from = paper.find('>') + 1;
    puts(paper.substr(from, paper.find('<') - from).c_str());
}
