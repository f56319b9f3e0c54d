#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> g;
    string line;
    int r = 0, c = 0;
    while (getline(cin, line) && !line.empty()) {
        string row;
        for (char ch : line) {
            if (ch == '@') r = g.size(), c = row.size();
            row += ch == '#' ? "##" : ch == 'O' ? "[]" : "..";
        }
        g.push_back(row);
    }
    vector<vector<int>> seen(g.size(), vector<int>(g[0].size(), 0));
    vector<pair<int, int>> boxes;
    int turn = 0;
    while (getline(cin, line))
        for (char arrow : line) {
            int dr = (arrow == 'v') - (arrow == '^'), dc = (arrow == '>') - (arrow == '<');
            turn++;
            boxes.clear();
            bool blocked = false;
            auto touch = [&](int y, int x) {
                if (g[y][x] == '.') return;
                if (g[y][x] == '#') {
                    blocked = true;
                    return;
                }
                if (g[y][x] == ']') x--;
                if (seen[y][x] == turn) return;
                seen[y][x] = turn;
                boxes.push_back({y, x});
            };
            touch(r + dr, c + dc);
            for (size_t i = 0; i < boxes.size() && !blocked; i++) {
                auto [y, x] = boxes[i];
                touch(y + dr, x + dc);
                touch(y + dr, x + dc + 1);
            }
            if (blocked) continue;
            for (auto [y, x] : boxes) g[y][x] = g[y][x + 1] = '.';
            for (auto [y, x] : boxes) g[y + dr][x + dc] = '[', g[y + dr][x + dc + 1] = ']';
            r += dr;
            c += dc;
        }
    long long total = 0;
    for (size_t y = 0; y < g.size(); y++)
        for (size_t x = 0; x < g[y].size(); x++)
            if (g[y][x] == '[') total += 100 * y + x;
    cout << total << "\n";
}
