#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int dr[] = {0, 1, 1, 0, -1, -1}, dc[] = {1, 0, -1, -1, 0, 1};
    int questions;
    cin >> questions;
    vector<int> asked(questions);
    for (int& n : asked) cin >> n;
    int most = *max_element(asked.begin(), asked.end()), half = sqrt(most / 3) + 5;
    vector<vector<char>> tile(2 * half + 1, vector<char>(2 * half + 1));
    vector<char> laid;
    int used[6] = {}, r = half, c = half, d = 0;
    while ((int)laid.size() < most) {
        int near = 0, kind = 0;
        for (int i = 0; i < 6; i++) near |= 1 << tile[r + dr[i]][c + dc[i]];
        for (int k = 1; k <= 5; k++)
            if (!(near >> k & 1) && (!kind || used[k] < used[kind])) kind = k;
        tile[r][c] = kind, used[kind]++;
        laid.push_back(kind);
        d = (d + 2) % 6;
        while (tile[r + dr[d]][c + dc[d]]) d = (d + 5) % 6;
        r += dr[d], c += dc[d];
    }
    for (int n : asked) printf("%d\n", laid[n - 1]);
}
