#include <cstdio>
#include <cstring>
static int n, m, lab[50][50], dist[50][50], vr[10], vc[10], qr[2500], qc[2500];
int main() {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int T;
    if (scanf("%d", &T) != 1) return 1;
    while (T--) {
        if (scanf("%d %d", &n, &m) != 2) return 1;
        int k = 0, empty = 0, best = -1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (scanf("%d", &lab[r][c]) != 1) return 1;
                if (lab[r][c] == 0) empty++;
                if (lab[r][c] == 2) vr[k] = r, vc[k++] = c;
            }
        for (int mask = 0; mask < 1 << k; mask++) {
            if (__builtin_popcount(mask) != m) continue;
            memset(dist, -1, sizeof dist);
            int head = 0, tail = 0, filled = 0, time = 0;
            for (int i = 0; i < k; i++)
                if (mask >> i & 1) dist[vr[i]][vc[i]] = 0, qr[tail] = vr[i], qc[tail++] = vc[i];
            for (; head < tail; head++)
                for (int d = 0; d < 4; d++) {
                    int r = qr[head] + dr[d], c = qc[head] + dc[d];
                    if (r < 0 || c < 0 || r >= n || c >= n || lab[r][c] == 1 || dist[r][c] >= 0) continue;
                    dist[r][c] = dist[qr[head]][qc[head]] + 1;
                    if (lab[r][c] == 0) filled++, time = dist[r][c];
                    qr[tail] = r, qc[tail++] = c;
                }
            if (filled == empty && (best < 0 || time < best)) best = time;
        }
        printf("%d\n", best);
    }
}
