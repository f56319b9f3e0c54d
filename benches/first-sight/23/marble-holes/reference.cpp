#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1}, GONE = 255;
int N, M, W, hole[64], step[64][4];

int readCell() {
    int r, c;
    cin >> r >> c;
    return r * N + c;
}

// A state has a byte for each marble. Gives false if one drops into a wrong hole.
bool tilt(uint64_t& state, int d) {
    int pos[8], order[8], n = 0;
    for (int i = 0; i < M; i++)
        if ((pos[i] = state >> 8 * i & 255) != GONE) order[n++] = i;
    sort(order, order + n, [&](int a, int b) { return d & 1 ? pos[a] > pos[b] : pos[a] < pos[b]; });
    uint64_t taken = 0;
    for (int k = 0; k < n; k++) {
        int i = order[k], p = pos[i];
        while (step[p][d] >= 0 && !(taken >> step[p][d] & 1)) {
            p = step[p][d];
            if (hole[p] < 0 || pos[hole[p]] == GONE) continue;
            if (hole[p] != i) return false;
            p = GONE;
            break;
        }
        pos[i] = p;
        if (p != GONE) taken |= 1ULL << p;
    }
    state = 0;
    for (int i = 0; i < M; i++) state |= uint64_t(pos[i]) << 8 * i;
    return true;
}

int solve(uint64_t start) {
    uint64_t goal = ~0ULL >> (64 - 8 * M);
    unordered_set<uint64_t> seen{start};
    vector<pair<uint64_t, int>> q{{start, 0}};
    for (size_t i = 0; i < q.size(); i++)
        for (int d = 0; d < 4; d++) {
            auto [state, lifts] = q[i];
            if (!tilt(state, d)) continue;
            if (state == goal) return lifts + 1;
            if (seen.insert(state).second) q.push_back({state, lifts + 1});
        }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    for (int t = 1; cin >> N >> M >> W && N; t++) {
        for (int p = 0; p < N * N; p++) {
            hole[p] = -1;
            for (int d = 0; d < 4; d++) {
                int r = p / N + DR[d], c = p % N + DC[d];
                step[p][d] = r < 0 || r >= N || c < 0 || c >= N ? -1 : r * N + c;
            }
        }
        uint64_t start = 0;
        for (int i = 0; i < M; i++) start |= uint64_t(readCell()) << 8 * i;
        for (int i = 0; i < M; i++) hole[readCell()] = i;
        while (W--) {
            int a = readCell(), b = readCell();
            for (int d = 0; d < 4; d++) {
                if (step[a][d] == b) step[a][d] = -1;
                if (step[b][d] == a) step[b][d] = -1;
            }
        }
        int lifts = solve(start);
        if (lifts < 0) printf("Case %d: impossible\n\n", t);
        else printf("Case %d: %d moves\n\n", t, lifts);
    }
}
