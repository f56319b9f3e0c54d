#include <bits/stdc++.h>
using namespace std;

struct Thing {
    string name, content;
    int attack, defence, health, reward;
};

void solve() {
    int n, m, monsters = 0, chests = 0, sr = 0, sc = 0;
    cin >> n >> m;
    vector<string> g(n);
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            monsters += g[r][c] == '&' || g[r][c] == 'M';
            chests += g[r][c] == 'B';
            if (g[r][c] == '@') sr = r, sc = c, g[r][c] = '.';
        }
    }
    string commands, message = "Press any key to continue.";
    cin >> commands;
    vector<Thing> things(monsters + chests);
    vector<int> which(n * m);
    for (int i = 0; i < monsters + chests; i++) {
        int r, c;
        Thing& t = things[i];
        cin >> r >> c >> t.name;
        if (i < monsters) cin >> t.attack >> t.defence >> t.health >> t.reward;
        else cin >> t.content;
        which[(r - 1) * m + c - 1] = i;
    }
    int r = sr, c = sc, level = 1, xp = 0, hp = 20, full = 20, base = 2, weapon = 0, armour = 0, turns = 0;
    set<string> charms;
    for (char command : commands) {
        turns++;
        int nr = r + (command == 'D') - (command == 'U'), nc = c + (command == 'R') - (command == 'L');
        if (nr >= 0 && nr < n && nc >= 0 && nc < m && g[nr][nc] != '#') r = nr, c = nc;
        char tile = g[r][c];
        if (tile == '^') {
            hp -= charms.count("DX") ? 1 : 5;
        } else if (tile == 'B') {
            Thing& t = things[which[r * m + c]];
            if (t.name == "W") weapon = stoi(t.content);
            else if (t.name == "A") armour = stoi(t.content);
            else if (charms.size() < 4) charms.insert(t.content);
            g[r][c] = '.';
        } else if (tile != '.') {
            Thing& t = things[which[r * m + c]];
            bool shield = tile == 'M' && charms.count("HU");
            if (shield) hp = full;
            int health = t.health, factor = !charms.count("CO") ? 1 : charms.count("DX") ? 3 : 2;
            for (; hp > 0; factor = 1, shield = false) {
                health -= max(1, (base + weapon) * factor - t.defence);
                if (health <= 0) break;
                if (!shield) hp -= max(1, t.attack - base - armour);
            }
            if (hp > 0) {
                if (charms.count("HR")) hp = min(full, hp + 3);
                xp += charms.count("EX") ? t.reward * 6 / 5 : t.reward;
                if (xp >= 5 * level) level++, xp = 0, base += 2, hp = full += 5;
                g[r][c] = '.';
                if (tile == 'M') {
                    message = "YOU WIN!";
                    break;
                }
            }
        }
        if (hp > 0) continue;
        if (!charms.erase("RE")) {
            message = "YOU HAVE BEEN KILLED BY " + (tile == '^' ? "SPIKE TRAP" : things[which[r * m + c]].name) + "..";
            break;
        }
        hp = full, r = sr, c = sc;
    }
    if (hp > 0) g[r][c] = '@';
    for (auto& row : g) puts(row.c_str());
    printf("Passed Turns : %d\nLV : %d\nHP : %d/%d\n", turns, level, max(hp, 0), full);
    printf("ATT : %d+%d\nDEF : %d+%d\nEXP : %d/%d\n%s\n", base, weapon, base, armour, xp, 5 * level, message.c_str());
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) solve();
}
