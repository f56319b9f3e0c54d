// Baekjoon 16918, simulated second by second.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int R, C, N;
    cin >> R >> C >> N;
    const int W = C + 2, EMPTY = -1;
    vector<int> planted((R + 2) * W, EMPTY);
    for (int r = 1; r <= R; r++) {
        string line;
        cin >> line;
        for (int c = 1; c <= C; c++)
            if (line[c - 1] == 'O') planted[r * W + c] = 0;
    }
    for (int second = 2; second <= N; second++) {
        if (second % 2 == 0) {
            for (int r = 1; r <= R; r++)
                for (int i = r * W + 1; i <= r * W + C; i++)
                    if (planted[i] == EMPTY) planted[i] = second;
            continue;
        }
        const int due = second - 3;
        for (int r = 1; r <= R; r++)
            for (int i = r * W + 1; i <= r * W + C; i++) {
                if (planted[i] != due) continue;
                planted[i] = planted[i - W] = planted[i - 1] = EMPTY;
                // A bomb that is due further on must still go off.
                if (planted[i + 1] != due) planted[i + 1] = EMPTY;
                if (planted[i + W] != due) planted[i + W] = EMPTY;
            }
    }
    string out;
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) out += planted[r * W + c] == EMPTY ? '.' : 'O';
        out += '\n';
    }
    cout << out;
}
