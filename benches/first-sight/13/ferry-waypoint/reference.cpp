#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return n;
}

int main() {
    using Point = complex<long long>;
    Point ship1, ship2, heading(1, 0), waypoint(10, 1);
    for (int action; (action = getchar_unlocked()) != EOF;) {
        if (action < 'A') continue;
        long long value = readInt();
        if (action == 'F') {
            ship1 += heading * value;
            ship2 += waypoint * value;
        } else if (action == 'L' || action == 'R') {
            Point quarter(0, action == 'L' ? 1 : -1);
            for (int i = 0; i < value / 90; i++) heading *= quarter, waypoint *= quarter;
        } else {
            Point wind((action == 'E') - (action == 'W'), (action == 'N') - (action == 'S'));
            ship1 += wind * value;
            waypoint += wind * value;
        }
    }
    for (Point ship : {ship1, ship2}) printf("%lld\n", llabs(ship.real()) + llabs(ship.imag()));
}
