#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string farm;
    int width = 0;
    for (string row; cin >> row;) farm += row, width = row.size();
    int size = farm.size();
    vector<long long> total(size);
    vector<int> minutes(size), queue(size);
    // The farm has a wall all round, so no step leaves it.
    for (int palm = 0; palm < size; palm++) {
        if (farm[palm] != 'P') continue;
        fill(minutes.begin(), minutes.end(), -1);
        int head = 0, tail = 0;
        minutes[palm] = 0, queue[tail++] = palm;
        while (head < tail) {
            int here = queue[head++];
            total[here] += minutes[here];
            for (int next : {here - width, here + width, here - 1, here + 1})
                if (farm[next] != '#' && minutes[next] < 0) minutes[next] = minutes[here] + 1, queue[tail++] = next;
        }
    }
    long long best = LLONG_MAX;
    for (int c = 0; c < size; c++)
        if (farm[c] == '.') best = min(best, total[c]);
    printf("%lld\n", best);
}
