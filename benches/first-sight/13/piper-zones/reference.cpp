// Baekjoon 16724: count the groups of cells that arrows link, by flood fill.
#include <cstdio>
#include <vector>
using namespace std;

static int readInt() {
    int ch = getchar_unlocked();
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    int value = 0;
    for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
    return value;
}

int main() {
    int n = readInt(), m = readInt(), width = m + 2;
    vector<char> arrow((n + 2) * width, 0), seen((n + 2) * width, 0);
    for (int r = 1; r <= n; r++)
        if (scanf("%s", &arrow[r * width + 1]) != 1) return 1;
    const int steps[] = {-width, width, -1, 1};
    const char out[] = "UDLR", in[] = "DURL";

    int groups = 0;
    vector<int> stack;
    for (int start = 0; start < (n + 2) * width; start++) {
        if (!arrow[start] || seen[start]) continue;
        groups++;
        seen[start] = 1;
        stack.push_back(start);
        while (!stack.empty()) {
            int c = stack.back();
            stack.pop_back();
            for (int d = 0; d < 4; d++) {
                int next = c + steps[d];
                if (seen[next] || (arrow[c] != out[d] && arrow[next] != in[d])) continue;
                seen[next] = 1;
                stack.push_back(next);
            }
        }
    }
    printf("%d\n", groups);
}
