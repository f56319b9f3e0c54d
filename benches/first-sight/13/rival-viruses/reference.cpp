#include <bits/stdc++.h>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + (ch - '0');
    return n;
}

int main() {
    int n = readInt(), w = n + 2;
    readInt();
    vector<int> tube(w * w, -1), front, infected;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if ((tube[r * w + c] = readInt())) front.push_back(r * w + c);
    int s = readInt(), x = readInt(), y = readInt();
    sort(front.begin(), front.end(), [&](int a, int b) { return tube[a] < tube[b]; });
    while (s--) {
        infected.clear();
        for (int c : front)
            for (int next : {c - w, c + w, c - 1, c + 1})
                if (!tube[next]) tube[next] = tube[c], infected.push_back(next);
        swap(front, infected);
    }
    printf("%d\n", tube[x * w + y]);
}
