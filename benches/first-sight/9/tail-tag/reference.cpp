// CodeTree tail tag: each team is a list of cells, head first, and a grid says who stands where.
#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int c = getchar_unlocked();
    while (c != '-' && c < '0') c = getchar_unlocked();
    bool negative = c == '-';
    if (negative) c = getchar_unlocked();
    int x = 0;
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return negative ? -x : x;
}

int main() {
    int n = readInt(), m = readInt(), k = readInt(), w = n + 2;
    vector<int> map(w * w, 0), teamAt(w * w, -1);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) map[r * w + c] = readInt();
    vector<vector<int>> teams;
    for (int head = 0; head < w * w; head++) {
        if (map[head] != 1) continue;
        vector<int> people{head};
        teamAt[head] = teams.size();
        for (int p = head; map[p] != 3; p = people.back())
            for (int q : {p - w, p + w, p - 1, p + 1})
                if (teamAt[q] < 0 && (map[q] == 2 || (map[q] == 3 && p != head))) {
                    teamAt[q] = teams.size();
                    people.push_back(q);
                    break;
                }
        teams.push_back(people);
    }
    long long score = 0;
    for (int round = 0; round < k; round++) {
        for (int t = 0; t < m; t++) {
            vector<int> &people = teams[t];
            int p = people[0], onward = p;
            for (int q : {p - w, p + w, p - 1, p + 1})
                if (map[q] && q != people[1]) {
                    onward = q;
                    break;
                }
            teamAt[people.back()] = -1;
            people.pop_back();
            people.insert(people.begin(), onward);
            teamAt[onward] = t;
        }
        int side = round / n % 4, i = round % n;
        const int start[4] = {(i + 1) * w + 1, n * w + i + 1, (n - i) * w + n, w + n - i};
        const int step[4] = {1, -w, -1, w};
        for (int j = 0, p = start[side]; j < n; j++, p += step[side]) {
            if (teamAt[p] < 0) continue;
            vector<int> &people = teams[teamAt[p]];
            long long place = find(people.begin(), people.end(), p) - people.begin() + 1;
            score += place * place;
            reverse(people.begin(), people.end());
            break;
        }
    }
    printf("%lld\n", score);
}
