#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const vector<int> VIEWS[] = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 3}, {0, 1, 2, 3}};
int n, m;
vector<int> cameras;

int blind(size_t i, const vector<int>& office) {
    if (i == cameras.size()) return count(office.begin(), office.end(), 0);
    int best = INT_MAX, p = cameras[i];
    for (int facing = 0; facing < 4; facing++) {
        vector<int> next = office;
        for (int view : VIEWS[office[p]]) {
            int d = (facing + view) % 4;
            for (int r = p / m, c = p % m; r >= 0 && r < n && c >= 0 && c < m; r += DR[d], c += DC[d]) {
                if (next[r * m + c] == 6) break;
                if (!next[r * m + c]) next[r * m + c] = -1;
            }
        }
        best = min(best, blind(i + 1, next));
    }
    return best;
}

int main() {
    cin >> n >> m;
    vector<int> office(n * m);
    for (int p = 0; p < n * m; p++) if (cin >> office[p]; office[p] % 6) cameras.push_back(p);
    cout << blind(0, office) << "\n";
}
