#include <bits/stdc++.h>
using namespace std;

struct Parcel {
    int number, h, w, r, c;
};
int N, truck[52][52];

void paint(const Parcel& p, int value) {
    for (int r = p.r; r < p.r + p.h; r++) fill_n(&truck[r][p.c], p.w, value);
}

bool empty(int top, int bottom, int left, int right) {
    for (int r = top; r <= bottom; r++)
        for (int c = left; c <= right; c++)
            if (truck[r][c]) return false;
    return true;
}

void drop(Parcel& p) {
    paint(p, 0);
    while (p.r + p.h <= N && empty(p.r + p.h, p.r + p.h, p.c, p.c + p.w - 1)) p.r++;
    paint(p, p.number);
}

bool canLeave(const Parcel& p, bool left) {
    return left ? empty(p.r, p.r + p.h - 1, 1, p.c - 1) : empty(p.r, p.r + p.h - 1, p.c + p.w, N);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        int M;
        cin >> N >> M;
        memset(truck, 0, sizeof truck);
        vector<Parcel> parcels(M);
        for (auto& p : parcels) {
            cin >> p.number >> p.h >> p.w >> p.c;
            p.r = 1;
            drop(p);
        }
        for (bool left = true;; left = !left) {
            auto taken = parcels.end();
            for (auto p = parcels.begin(); p != parcels.end(); ++p)
                if (canLeave(*p, left) && (taken == parcels.end() || p->number < taken->number)) taken = p;
            if (taken == parcels.end()) break;
            cout << taken->number << '\n';
            paint(*taken, 0);
            parcels.erase(taken);
            sort(parcels.begin(), parcels.end(), [](auto& a, auto& b) { return a.r + a.h > b.r + b.h; });
            for (auto& p : parcels) drop(p);
        }
    }
}
