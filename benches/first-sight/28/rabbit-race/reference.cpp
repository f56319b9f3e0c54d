#include <bits/stdc++.h>
using namespace std;

struct Rabbit {
    int tag, row = 1, col = 1, jumps = 0;
    long long stride, score = 0;
};

int bounced(int at, long long by, int size) {
    int lap = 2 * (size - 1);
    int p = ((at - 1 + by) % lap + lap) % lap;
    return 1 + (p < size ? p : lap - p);
}

tuple<int, int, int> progress(int row, int col) { return {row + col, row, col}; }

int main() {
    ios::sync_with_stdio(false);
    int q, command, n, m, p;
    cin >> q >> command >> n >> m >> p;
    vector<Rabbit> rabbits(p);
    for (auto& r : rabbits) cin >> r.tag >> r.stride;
    auto key = [](const Rabbit& r) { return make_tuple(r.jumps, r.row + r.col, r.row, r.col, r.tag); };
    while (--q) {
        cin >> command;
        if (command == 200) {
            int turns, prize;
            cin >> turns >> prize;
            vector<Rabbit*> jumped;
            while (turns--) {
                Rabbit& r = *min_element(rabbits.begin(), rabbits.end(),
                                         [&](auto& a, auto& b) { return key(a) < key(b); });
                auto [gain, row, col] = max({progress(bounced(r.row, r.stride, n), r.col),
                                             progress(bounced(r.row, -r.stride, n), r.col),
                                             progress(r.row, bounced(r.col, r.stride, m)),
                                             progress(r.row, bounced(r.col, -r.stride, m))});
                r.row = row, r.col = col, r.jumps++;
                jumped.push_back(&r);
                for (auto& o : rabbits) o.score += gain;
                r.score -= gain;
            }
            Rabbit* winner = *max_element(jumped.begin(), jumped.end(), [](auto a, auto b) {
                return make_pair(progress(a->row, a->col), a->tag) < make_pair(progress(b->row, b->col), b->tag);
            });
            winner->score += prize;
        } else if (command == 300) {
            int tag, factor;
            cin >> tag >> factor;
            for (auto& r : rabbits)
                if (r.tag == tag) r.stride *= factor;
        } else {
            long long best = 0;
            for (auto& r : rabbits) best = max(best, r.score);
            printf("%lld\n", best);
        }
    }
}
