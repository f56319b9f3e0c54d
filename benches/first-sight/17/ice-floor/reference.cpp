#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int N, M;
    cin >> N >> M;
    vector<string> g(N);
    for (auto& row : g) cin >> row;
    vector<char> stopped(N * M), touched(N * M);
    queue<pair<int, int>> stops;
    stops.push({1, 1});
    stopped[M + 1] = touched[M + 1] = 1;
    for (; !stops.empty(); stops.pop())
        for (int d = 0; d < 4; d++) {
            auto [r, c] = stops.front();
            while (g[r + DR[d]][c + DC[d]] == '.') r += DR[d], c += DC[d], touched[r * M + c] = 1;
            if (!stopped[r * M + c]) stopped[r * M + c] = 1, stops.push({r, c});
        }
    cout << count(touched.begin(), touched.end(), 1) << '\n';
}
