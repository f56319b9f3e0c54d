#include <bits/stdc++.h>
using namespace std;

int main() {
    int q = 0, r = 0, away = 0, furthest = 0;
    for (int ch; (ch = getchar_unlocked()) != EOF;) {
        if (ch != 'n' && ch != 's') continue;
        int side = getchar_unlocked();
        if (side == 'e') q++, r -= ch == 'n';
        else if (side == 'w') q--, r += ch == 's';
        else r += ch == 's' ? 1 : -1;
        away = max({abs(q), abs(r), abs(q + r)});
        furthest = max(furthest, away);
    }
    printf("%d\n%d\n", away, furthest);
}
