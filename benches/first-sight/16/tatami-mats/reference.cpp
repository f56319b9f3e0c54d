#include <bits/stdc++.h>
using namespace std;

int H, W;
vector<char> covered;

long long ways(int at, int longs, int squares) {
    while (at < H * W && covered[at]) at++;
    if (at == H * W) return 1;
    long long total = 0;
    covered[at] = 1;
    if (squares > 0) total += ways(at + 1, longs, squares - 1);
    if (longs > 0) {
        if (at % W + 1 < W && !covered[at + 1]) {
            covered[at + 1] = 1;
            total += ways(at + 1, longs - 1, squares);
            covered[at + 1] = 0;
        }
        if (at + W < H * W && !covered[at + W]) {
            covered[at + W] = 1;
            total += ways(at + 1, longs - 1, squares);
            covered[at + W] = 0;
        }
    }
    covered[at] = 0;
    return total;
}

int main() {
    int A, B;
    cin >> H >> W >> A >> B;
    covered.assign(H * W, 0);
    cout << ways(0, A, B) << '\n';
}
