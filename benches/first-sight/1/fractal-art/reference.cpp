#include <bits/stdc++.h>
using namespace std;

int main() {
    int few, all;
    cin >> few >> all;
    unordered_map<string, string> book;
    string before, arrow, after;
    while (cin >> before >> arrow >> after) {
        for (string* s : {&before, &after}) s->erase(remove(s->begin(), s->end(), '/'), s->end());
        int k = before.size() == 4 ? 2 : 3;
        for (int i = 0; i < 8; i++) {
            book[before] = after;
            string next = before;
            for (int r = 0; r < k; r++) for (int c = 0; c < k; c++)
                next[r * k + c] = i % 2 ? before[c * k + r] : before[r * k + k - 1 - c];
            before = next;
        }
    }
    vector<string> art{".#.", "..#", "###"};
    for (int pass = 1; pass <= all; pass++) {
        int k = art.size() % 2 ? 3 : 2, n = art.size() / k, on = 0;
        vector<string> next(n * (k + 1));
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
            string block;
            for (int i = 0; i < k; i++) block.append(art[r * k + i], c * k, k);
            const string& grown = book.at(block);
            for (int i = 0; i <= k; i++) next[r * (k + 1) + i].append(grown, i * (k + 1), k + 1);
        }
        art.swap(next);
        if (pass != few && pass != all) continue;
        for (auto& row : art) on += count(row.begin(), row.end(), '#');
        cout << on << "\n";
    }
}
