#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int R, C, K;
        cin >> R >> C >> K;
        deque<int> left(R), right(R);
        vector<deque<int>> inner(R, deque<int>(C - 2));
        for (int r = 0; r < R; r++) {
            cin >> left[r];
            for (int &x : inner[r]) cin >> x;
            cin >> right[r];
        }
        int top = 0;
        string operation;
        while (K--) {
            cin >> operation;
            int bottom = (top + R - 1) % R;
            if (operation == "Rotate") {
                inner[top].push_front(left.front()), left.pop_front();
                right.push_front(inner[top].back()), inner[top].pop_back();
                inner[bottom].push_back(right.back()), right.pop_back();
                left.push_back(inner[bottom].front()), inner[bottom].pop_front();
            } else {
                top = bottom;
                left.push_front(left.back()), left.pop_back();
                right.push_front(right.back()), right.pop_back();
            }
        }
        for (int r = 0; r < R; r++) {
            cout << left[r] << ' ';
            for (int x : inner[(top + r) % R]) cout << x << ' ';
            cout << right[r] << '\n';
        }
    }
}
