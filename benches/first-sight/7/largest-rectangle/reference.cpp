#include <cstdio>
int main() {
    int T;
    if (scanf("%d", &T) != 1) return 1;
    while (T--) {
        int n, m, best = 0, tall[201] = {}, stack[201];
        char row[202];
        if (scanf("%d %d", &n, &m) != 2) return 1;
        while (n--) {
            if (scanf("%201s", row) != 1) return 1;
            for (int c = 0; c < m; c++) tall[c] = row[c] == '1' ? tall[c] + 1 : 0;
            int top = 0;
            for (int c = 0; c <= m; c++) {
                while (top && tall[stack[top - 1]] >= tall[c]) {
                    int high = tall[stack[--top]];
                    int area = high * (top ? c - stack[top - 1] - 1 : c);
                    if (area > best) best = area;
                }
                stack[top++] = c;
            }
        }
        printf("%d\n", best);
    }
}
