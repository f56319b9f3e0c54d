#include <bits/stdc++.h>
using namespace std;

int rows, cols, held;
vector<int> toward, weight;
vector<char> laid;

int leader(int c) { return toward[c] == c ? c : toward[c] = leader(toward[c]); }

void join(int a, int b) {
    if (!laid[b]) return;
    a = leader(a), b = leader(b);
    if (a == b) return;
    if (a > b) swap(a, b);
    if (a < cols && b >= cols) held += weight[b];
    toward[b] = a;
    weight[a] += weight[b];
}

void lay(int c) {
    laid[c] = true, toward[c] = c;
    int r = c / cols, k = c % cols;
    if (r == 0) held++;
    if (r > 0) join(c, c - cols);
    if (r + 1 < rows) join(c, c + cols);
    if (k > 0) join(c, c - 1);
    if (k + 1 < cols) join(c, c + 1);
}

int main() {
    ios::sync_with_stdio(false);
    int k;
    cin >> rows >> cols >> k;
    int n = rows * cols;
    vector<char> brick(n), struck(n);
    for (char &b : brick) cin >> b;
    vector<int> hits(k), fallen(k);
    for (int &h : hits) {
        int r, c;
        cin >> r >> c;
        struck[h = r * cols + c] = true;
    }
    toward.resize(n), weight.assign(n, 1), laid.resize(n);
    for (int c = 0; c < n; c++)
        if (brick[c] == '1' && !struck[c]) lay(c);
    for (int i = k - 1; i >= 0; i--) {
        int before = held;
        if (brick[hits[i]] == '1') lay(hits[i]);
        fallen[i] = max(0, held - before - 1);
    }
    for (int i = 0; i < k; i++) cout << fallen[i] << " \n"[i == k - 1];
}
