#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    vector<string> map;
    for (string row; getline(cin, row);) map.push_back(row);
    auto at = [&](int r, int c) {
        return r >= 0 && r < (int)map.size() && c >= 0 && c < (int)map[r].size() ? map[r][c] : ' ';
    };
    int r = 0, c = map[0].find('|'), dr = 1, dc = 0;
    long long walked = 0;
    string letters;
    for (char ch; (ch = at(r, c)) != ' '; r += dr, c += dc) {
        walked++;
        if (ch >= 'A' && ch <= 'Z') letters += ch;
        if (ch == '+') {
            swap(dr, dc);
            if (at(r + dr, c + dc) == ' ') dr = -dr, dc = -dc;
        }
    }
    cout << letters << '\n' << walked << '\n';
}
