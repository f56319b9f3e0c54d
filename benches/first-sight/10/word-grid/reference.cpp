// Boggle: a depth-first search from each die, which follows a trie of the words.
#include <bits/stdc++.h>
using namespace std;

struct Node {
    int child[26] = {};
    int word = -1, lastTray = -1;
};
static vector<Node> trie(1);
static vector<int> found;
static string tray[4];
static bool used[4][4];
static int trayNumber;

static void spell(int r, int c, int node) {
    node = trie[node].child[tray[r][c] - 'A'];
    if (!node) return;
    if (trie[node].word >= 0 && trie[node].lastTray != trayNumber) {
        trie[node].lastTray = trayNumber;
        found.push_back(trie[node].word);
    }
    used[r][c] = true;
    for (int y = max(r - 1, 0); y <= min(r + 1, 3); y++)
        for (int x = max(c - 1, 0); x <= min(c + 1, 3); x++)
            if (!used[y][x]) spell(y, x, node);
    used[r][c] = false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int points[9] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    int w, trays;
    cin >> w;
    vector<string> words(w);
    for (int i = 0; i < w; i++) {
        cin >> words[i];
        int node = 0;
        for (char ch : words[i]) {
            if (!trie[node].child[ch - 'A']) {
                trie[node].child[ch - 'A'] = trie.size();
                trie.emplace_back();
            }
            node = trie[node].child[ch - 'A'];
        }
        trie[node].word = i;
    }
    cin >> trays;
    for (trayNumber = 0; trayNumber < trays; trayNumber++) {
        for (auto& row : tray) cin >> row;
        found.clear();
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) spell(r, c, 0);
        int score = 0;
        string longest;
        for (int i : found) {
            const string& s = words[i];
            score += points[s.size()];
            if (s.size() > longest.size() || (s.size() == longest.size() && s < longest)) longest = s;
        }
        cout << score << ' ' << longest << ' ' << found.size() << '\n';
    }
}
