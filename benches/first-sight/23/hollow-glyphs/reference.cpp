#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    for (int H, W, t = 1; cin >> H >> W && H; t++) {
        // A white frame joins the background, and a frame of 2s around that stops the fills.
        int R = H + 4, C = 4 * W + 4;
        vector<char> pixel(R * C, 2);
        for (int r = 1; r < R - 1; r++) fill_n(&pixel[r * C + 1], C - 2, 0);
        for (int r = 0; r < H; r++) {
            string row;
            cin >> row;
            for (int c = 0; c < W; c++) {
                int value = row[c] <= '9' ? row[c] - '0' : row[c] - 'a' + 10;
                for (int b = 0; b < 4; b++) pixel[(r + 2) * C + 2 + 4 * c + b] = value >> (3 - b) & 1;
            }
        }
        vector<int> label(R * C, -1), holes, stack;
        for (int p = 0; p < R * C; p++) {
            if (pixel[p] == 2 || label[p] >= 0) continue;
            int id = holes.size();
            holes.push_back(pixel[p] ? 0 : -1);
            if (!pixel[p] && id > 0) holes[label[p - C]]++;
            label[p] = id;
            stack.push_back(p);
            while (!stack.empty()) {
                int here = stack.back();
                stack.pop_back();
                for (int next : {here - C, here + C, here - 1, here + 1})
                    if (pixel[next] == pixel[p] && label[next] < 0) label[next] = id, stack.push_back(next);
            }
        }
        string names;
        for (int n : holes)
            if (n >= 0) names += "WAKJSD"[n];
        sort(names.begin(), names.end());
        printf("Case %d: %s\n", t, names.c_str());
    }
}
