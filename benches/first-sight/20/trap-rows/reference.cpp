#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    string first;
    cin >> n >> first;
    int width = first.size();
    vector<char> row(width + 2), next(width + 2);
    for (int i = 0; i < width; i++) row[i + 1] = first[i] == '^';
    long long safe = 0;
    while (n--) {
        for (int i = 1; i <= width; i++) {
            safe += !row[i];
            next[i] = row[i - 1] ^ row[i + 1];
        }
        swap(row, next);
    }
    printf("%lld\n", safe);
}
