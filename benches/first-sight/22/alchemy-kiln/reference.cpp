#include <bits/stdc++.h>
using namespace std;

struct Kiln {
    int quality[5][5], worth[5][5];
};
struct Form {
    int effect[4][4], worth[4][4];
};
vector<array<Form, 4>> forms;

int best(const Kiln& kiln, int used, int left) {
    int result = 0;
    if (!left) {
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) result += kiln.quality[r][c] * kiln.worth[r][c];
        return result;
    }
    for (size_t i = 0; i < forms.size(); i++) {
        if (used >> i & 1) continue;
        for (const Form& f : forms[i])
            for (int place = 0; place < 4; place++) {
                Kiln next = kiln;
                for (int r = 0; r < 4; r++)
                    for (int c = 0; c < 4; c++) {
                        int kr = r + place / 2, kc = c + place % 2;
                        next.quality[kr][kc] = clamp(next.quality[kr][kc] + f.effect[r][c], 0, 9);
                        if (f.worth[r][c]) next.worth[kr][kc] = f.worth[r][c];
                    }
                result = max(result, best(next, used | 1 << i, left - 1));
            }
    }
    return result;
}

int main() {
    int N;
    cin >> N;
    forms.resize(N);
    for (auto& f : forms) {
        for (auto& row : f[0].effect)
            for (int& x : row) cin >> x;
        for (auto& row : f[0].worth)
            for (int& x : row) {
                char ch;
                cin >> ch;
                x = ch == 'R' ? 7 : ch == 'B' ? 5 : ch == 'G' ? 3 : ch == 'Y' ? 2 : 0;
            }
        for (int t = 1; t < 4; t++)
            for (int r = 0; r < 4; r++)
                for (int c = 0; c < 4; c++)
                    f[t].effect[r][c] = f[t - 1].effect[3 - c][r], f[t].worth[r][c] = f[t - 1].worth[3 - c][r];
    }
    printf("%d\n", best(Kiln{}, 0, 3));
}
