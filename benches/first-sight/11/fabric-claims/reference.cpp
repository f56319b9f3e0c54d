#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Claim { int id, x, y, w, h; };

// The next run of digits, or -1 at the end of the input.
static int number() {
    int c = getchar_unlocked();
    while (c != EOF && (c < '0' || c > '9')) c = getchar_unlocked();
    if (c == EOF) return -1;
    int n = 0;
    for (; c >= '0' && c <= '9'; c = getchar_unlocked()) n = n * 10 + c - '0';
    return n;
}

int main() {
    vector<Claim> claims;
    int W = 0, H = 0;
    for (int id; (id = number()) >= 0;) {
        Claim c{id, number(), number(), number(), number()};
        W = max(W, c.x + c.w);
        H = max(H, c.y + c.h);
        claims.push_back(c);
    }
    vector<int> claimed(W * H);
    for (Claim c : claims)
        for (int y = c.y; y < c.y + c.h; y++)
            for (int x = c.x; x < c.x + c.w; x++) claimed[y * W + x]++;
    int shared = 0;
    for (int n : claimed) shared += n >= 2;
    auto intact = [&](const Claim& c) {
        for (int y = c.y; y < c.y + c.h; y++)
            for (int x = c.x; x < c.x + c.w; x++)
                if (claimed[y * W + x] != 1) return false;
        return true;
    };
    auto it = find_if(claims.begin(), claims.end(), intact);
    printf("%d\n%d\n", shared, it == claims.end() ? -1 : it->id);
}
