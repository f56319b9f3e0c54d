#include <bits/stdc++.h>
using namespace std;

const int FR[8] = {0, -1, -1, -1, 0, 1, 1, 1}, FC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int SR[4] = {-1, 0, 1, 0}, SC[4] = {0, -1, 0, 1};

static bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int main() {
    int m, s, r, c, d, smell[16] = {};
    cin >> m >> s;
    vector<vector<int>> fish(16);
    while (m--) {
        cin >> r >> c >> d;
        fish[(r - 1) * 4 + c - 1].push_back(d - 1);
    }
    cin >> r >> c;
    int shark = (r - 1) * 4 + c - 1;
    while (s--) {
        vector<vector<int>> moved(16);
        for (int p = 0; p < 16; p++)
            for (int was : fish[p]) {
                int to = p, heading = was;
                for (int k = 0; k < 8; k++) {
                    d = (was + 8 - k) % 8, r = p / 4 + FR[d], c = p % 4 + FC[d];
                    if (inside(r, c) && r * 4 + c != shark && !smell[r * 4 + c]) {
                        to = r * 4 + c, heading = d;
                        break;
                    }
                }
                moved[to].push_back(heading);
            }
        long long most = -1;
        vector<int> hunt;
        for (int code = 0; code < 64; code++) {
            vector<int> path;
            long long eaten = 0;
            r = shark / 4, c = shark % 4;
            for (int step : {code / 16, code / 4 % 4, code % 4}) {
                r += SR[step], c += SC[step];
                if (!inside(r, c)) break;
                if (!count(path.begin(), path.end(), r * 4 + c)) eaten += moved[r * 4 + c].size();
                path.push_back(r * 4 + c);
            }
            if (path.size() == 3 && eaten > most) most = eaten, hunt = path;
        }
        for (int p : hunt)
            if (!moved[p].empty()) moved[p].clear(), smell[p] = 3;
        shark = hunt.back();
        for (int p = 0; p < 16; p++) {
            if (smell[p]) smell[p]--;
            fish[p].insert(fish[p].end(), moved[p].begin(), moved[p].end());
        }
    }
    size_t total = 0;
    for (auto& here : fish) total += here.size();
    cout << total << "\n";
}
