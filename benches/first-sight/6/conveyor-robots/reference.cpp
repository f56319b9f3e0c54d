#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;
    vector<int> belt(2 * N);
    for (int& x : belt) cin >> x;
    vector<char> robot(N);
    int steps = 0, worn = 0;
    while (worn < K) {
        steps++;
        rotate(belt.begin(), belt.end() - 1, belt.end());
        rotate(robot.begin(), robot.end() - 1, robot.end());
        robot[N - 1] = 0;
        for (int i = N - 2; i >= 0; i--)
            if (robot[i] && !robot[i + 1] && belt[i + 1]) robot[i] = 0, robot[i + 1] = 1, worn += !--belt[i + 1];
        robot[N - 1] = 0;
        if (belt[0]) robot[0] = 1, worn += !--belt[0];
    }
    cout << steps << '\n';
}
