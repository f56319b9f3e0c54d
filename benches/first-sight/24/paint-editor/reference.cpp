#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
vector<string> image;
int W, H;

void paint(int x1, int y1, int x2, int y2, char colour) {
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    for (int y = y1; y <= y2; y++) fill(image[y - 1].begin() + x1 - 1, image[y - 1].begin() + x2, colour);
}

void flood(int row, int col, char colour) {
    char old = image[row][col];
    if (old == colour) return;
    vector<pair<int, int>> todo{{row, col}};
    image[row][col] = colour;
    while (!todo.empty()) {
        auto [r, c] = todo.back();
        todo.pop_back();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= H || nc < 0 || nc >= W || image[nr][nc] != old) continue;
            image[nr][nc] = colour;
            todo.push_back({nr, nc});
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (char kind; cin >> kind && kind != 'X';) {
        int a, b, c, d;
        char colour;
        string text;
        switch (kind) {
            case 'I': cin >> W >> H; [[fallthrough]];
            case 'C': image.assign(H, string(W, 'O')); break;
            case 'L': cin >> a >> b >> colour, image[b - 1][a - 1] = colour; break;
            case 'V': cin >> a >> b >> c >> colour, paint(a, b, a, c, colour); break;
            case 'H': cin >> a >> b >> c >> colour, paint(a, c, b, c, colour); break;
            case 'K': cin >> a >> b >> c >> d >> colour, paint(a, b, c, d, colour); break;
            case 'F': cin >> a >> b >> colour, flood(b - 1, a - 1, colour); break;
            case 'S':
                cin >> text;
                cout << text << '\n';
                for (auto& row : image) cout << row << '\n';
                break;
            default: getline(cin, text);
        }
    }
}
