#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int heading(char ch) { return string_view("NESW").find(ch); }
int state(int r, int c, int d) { return (r * 10 + c) * 4 + d; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (string name; cin >> name && name != "END";) {
        int sr, sc, tr, tc;
        char facing;
        cin >> sr >> sc >> facing >> tr >> tc;
        int exits[400] = {};
        for (int r, c; cin >> r && r;) {
            cin >> c;
            for (string sign; cin >> sign && sign != "*";) {
                int d = heading(sign[0]);
                for (size_t i = 1; i < sign.size(); i++)
                    exits[state(r, c, d)] |= 1 << (d + (sign[i] == 'L' ? 3 : sign[i] == 'R')) % 4;
            }
        }
        int d0 = heading(facing), start = state(sr + DR[d0], sc + DC[d0], d0), goal = -1;
        vector<int> parent(400, -1), todo{start};
        parent[start] = start;
        for (size_t i = 0; i < todo.size(); i++) {
            int s = todo[i], r = s / 40, c = s / 4 % 10;
            if (r == tr && c == tc) {
                goal = s;
                break;
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (!(exits[s] >> d & 1) || nr < 1 || nr > 9 || nc < 1 || nc > 9) continue;
                int next = state(nr, nc, d);
                if (parent[next] < 0) parent[next] = s, todo.push_back(next);
            }
        }
        cout << name << '\n';
        if (goal < 0) {
            cout << "  No Solution Possible\n";
            continue;
        }
        vector<int> way{goal};
        while (way.back() != start) way.push_back(parent[way.back()]);
        way.push_back(state(sr, sc, d0));
        reverse(way.begin(), way.end());
        for (size_t i = 0; i < way.size(); i++) {
            cout << (i % 10 ? " (" : "  (") << way[i] / 40 << ',' << way[i] / 4 % 10 << ')';
            if (i % 10 == 9 || i + 1 == way.size()) cout << '\n';
        }
    }
}
