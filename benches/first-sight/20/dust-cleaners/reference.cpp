#include <bits/stdc++.h>
using namespace std;

const int MAX = 302;
int N, K, L, dust[MAX * MAX], added[MAX * MAX], seen[MAX * MAX], stamp;
bool taken[MAX * MAX];
int step[4];

int nearest(int start) {
    static vector<int> front, next;
    front.assign(1, start);
    seen[start] = ++stamp;
    while (!front.empty()) {
        int best = INT_MAX;
        for (int p : front)
            if (dust[p] > 0) best = min(best, p);
        if (best != INT_MAX) return best;
        next.clear();
        for (int p : front)
            for (int s : step) {
                int q = p + s;
                if (dust[q] < 0 || taken[q] || seen[q] == stamp) continue;
                seen[q] = stamp;
                next.push_back(q);
            }
        swap(front, next);
    }
    return start;
}

int share(int p) { return clamp(dust[p], 0, 20); }

int main() {
    scanf("%d %d %d", &N, &K, &L);
    int W = N + 2;
    step[0] = 1, step[1] = W, step[2] = -1, step[3] = -W;
    fill(dust, dust + W * W, -1);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) scanf("%d", &dust[r * W + c]);
    vector<int> robots(K);
    for (int &p : robots) {
        int r, c;
        scanf("%d %d", &r, &c);
        taken[p = r * W + c] = true;
    }
    while (L--) {
        for (int &p : robots) {
            taken[p] = false;
            taken[p = nearest(p)] = true;
        }
        for (int p : robots) {
            int facing = 0;
            for (int d = 1; d < 4; d++)
                if (share(p - step[d]) < share(p - step[facing])) facing = d;
            dust[p] -= share(p);
            for (int s : step)
                if (s != -step[facing]) dust[p + s] -= share(p + s);
        }
        for (int p = 0; p < W * W; p++)
            if (dust[p] > 0) dust[p] += 5;
        for (int p = 0; p < W * W; p++) {
            int near = 0;
            if (dust[p] == 0)
                for (int s : step) near += max(dust[p + s], 0);
            added[p] = near / 10;
        }
        long long total = 0;
        for (int p = 0; p < W * W; p++) total += max(dust[p] += added[p], 0);
        printf("%lld\n", total);
    }
}
