#include <bits/stdc++.h>
using namespace std;

const int EAST[6][6] = {{0, 3, 5, 2, 4, 0}, {4, 0, 1, 6, 0, 3}, {2, 6, 0, 0, 1, 5},
                        {5, 1, 0, 0, 6, 2}, {3, 0, 6, 1, 0, 4}, {0, 4, 2, 5, 3, 0}};
struct State {
    int at, top, front, parent;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        string name;
        int rows, cols, r0, c0, top0, front0;
        cin >> name >> rows >> cols >> r0 >> c0 >> top0 >> front0;
        int w = cols + 2, start = r0 * w + c0, goal = -1;
        vector<int> maze((rows + 2) * w);
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) cin >> maze[r * w + c];
        vector<char> seen(maze.size() * 36);
        vector<State> open{{start, top0, front0, -1}};
        for (int i = 0; i < (int)open.size() && goal < 0; i++) {
            auto [at, top, front, parent] = open[i];
            int east = EAST[top - 1][front - 1];
            for (State s : {State{at - w, front, 7 - top, i}, State{at + w, 7 - front, top, i},
                            State{at - 1, east, front, i}, State{at + 1, 7 - east, front, i}}) {
                if (maze[s.at] != top && maze[s.at] != -1) continue;
                char &known = seen[s.at * 36 + (s.top - 1) * 6 + s.front - 1];
                if (known) continue;
                known = true;
                if (s.at == start) goal = open.size();
                open.push_back(s);
            }
        }
        cout << name << "\n  ";
        if (goal < 0) {
            cout << "No Solution Possible\n";
            continue;
        }
        vector<int> tour;
        for (int i = goal; i >= 0; i = open[i].parent) tour.push_back(open[i].at);
        reverse(tour.begin(), tour.end());
        for (size_t i = 0; i < tour.size(); i++)
            cout << (i == 0 ? "" : i % 9 ? "," : ",\n  ") << '(' << tour[i] / w << ',' << tour[i] % w << ')';
        cout << '\n';
    }
}
