#include <bits/stdc++.h>
using namespace std;

const int line[8][7] = {{0, 2, 6, 11, 15, 20, 22},    {1, 3, 8, 12, 17, 21, 23}, {10, 9, 8, 7, 6, 5, 4},
                        {19, 18, 17, 16, 15, 14, 13}, {23, 21, 17, 12, 8, 3, 1}, {22, 20, 15, 11, 6, 2, 0},
                        {13, 14, 15, 16, 17, 18, 19}, {4, 5, 6, 7, 8, 9, 10}};
const int opposite[8] = {5, 4, 7, 6, 1, 0, 3, 2}, centre[8] = {6, 7, 8, 11, 12, 15, 16, 17};
int block[24];
string played;

void pull(int m) {
    int head = block[line[m][0]];
    for (int i = 0; i < 6; i++) block[line[m][i]] = block[line[m][i + 1]];
    block[line[m][6]] = head;
}

bool search(int left) {
    int seen[4] = {};
    for (int c : centre) seen[block[c]]++;
    int wrong = 8 - max({seen[1], seen[2], seen[3]});
    if (wrong == 0) return true;
    if (wrong > left) return false;
    for (int m = 0; m < 8; m++) {
        pull(m);
        played += 'A' + m;
        if (search(left - 1)) return true;
        played.pop_back();
        pull(opposite[m]);
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    while (cin >> block[0] && block[0]) {
        for (int i = 1; i < 24; i++) cin >> block[i];
        played.clear();
        for (int depth = 0; !search(depth);) depth++;
        printf("%s\n%d\n", played.empty() ? "No moves needed" : played.c_str(), block[6]);
    }
}
