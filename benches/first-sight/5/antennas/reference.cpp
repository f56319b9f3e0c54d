#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> g;
    for (string s; cin >> s;) g.push_back(s);
    int R = g.size(), C = g[0].size();
    map<char, vector<pair<int, int>>> antennas;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (g[r][c] != '.') antennas[g[r][c]].push_back({r, c});
    auto inside = [&](int r, int c) { return r >= 0 && r < R && c >= 0 && c < C; };
    vector<char> near(R * C), inLine(R * C);
    for (auto& [frequency, group] : antennas)
        for (auto [ar, ac] : group)
            for (auto [br, bc] : group) {
                int dr = br - ar, dc = bc - ac;
                if (!dr && !dc) continue;
                if (inside(br + dr, bc + dc)) near[(br + dr) * C + bc + dc] = 1;
                int k = gcd(dr, dc);
                dr /= k, dc /= k;
                for (int r = ar + dr, c = ac + dc; inside(r, c); r += dr, c += dc) inLine[r * C + c] = 1;
            }
    cout << count(near.begin(), near.end(), 1) << "\n" << count(inLine.begin(), inLine.end(), 1) << "\n";
}
