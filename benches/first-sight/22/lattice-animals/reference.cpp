#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
using Animal = vector<pair<int, int>>;

Animal standard(Animal a) {
    Animal best;
    for (int k = 0; k < 8; k++) {
        int top = INT_MAX, left = INT_MAX;
        for (auto& p : a) {
            p = k == 4 ? pair(p.first, -p.second) : pair(p.second, -p.first);
            top = min(top, p.first), left = min(left, p.second);
        }
        for (auto& [r, c] : a) r -= top, c -= left;
        sort(a.begin(), a.end());
        if (best.empty() || a < best) best = a;
    }
    return best;
}

int main() {
    vector<set<Animal>> animals = {{}, {Animal{{0, 0}}}};
    vector<vector<pair<int, int>>> sizes = {{}, {{1, 1}}};  // the short and the long side of each
    for (int n, w, h; scanf("%d %d %d", &n, &w, &h) == 3;) {
        while ((int)animals.size() <= n) {
            set<Animal> next;
            for (auto& a : animals.back())
                for (auto [r, c] : a)
                    for (int d = 0; d < 4; d++) {
                        pair square(r + DR[d], c + DC[d]);
                        if (binary_search(a.begin(), a.end(), square)) continue;
                        Animal bigger = a;
                        bigger.push_back(square);
                        next.insert(standard(move(bigger)));
                    }
            sizes.emplace_back();
            for (auto& a : next) {
                int height = 0, width = 0;
                for (auto [r, c] : a) height = max(height, r + 1), width = max(width, c + 1);
                sizes.back().push_back({min(height, width), max(height, width)});
            }
            animals.push_back(move(next));
        }
        int total = 0;
        for (auto [narrow, wide] : sizes[n]) total += narrow <= min(w, h) && wide <= max(w, h);
        printf("%d\n", total);
    }
}
