// Rush Hour: breadth-first search, with three bits for each car's place along its lane.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

struct Car {
    int length;
    uint64_t cells[5];  // the cells covered at each place
};

static int fewest(const string& lot) {
    vector<Car> cars;  // the red car comes first
    uint64_t start = 0;
    for (char letter = 'A'; letter <= 'Z'; letter++) {
        Car car{(int)count(lot.begin(), lot.end(), letter), {}};
        if (car.length == 0) continue;
        int head = lot.find(letter);
        int stride = lot[head + 1] == letter ? 1 : 6;
        int place = stride == 1 ? head % 6 : head / 6;
        for (int p = 0; p + car.length <= 6; p++)
            for (int k = 0; k < car.length; k++) car.cells[p] |= 1ULL << (head + (p - place + k) * stride);
        start |= (uint64_t)place << 3 * cars.size();
        cars.push_back(car);
    }
    auto won = [&](uint64_t state) { return (int)(state & 7) + cars[0].length == 6; };
    if (won(start)) return 0;

    const int n = cars.size();
    unordered_set<uint64_t> seen{start};
    vector<uint64_t> now{start}, later;
    for (int moves = 1; !now.empty(); moves++) {
        for (uint64_t state : now) {
            uint64_t taken = 0;
            for (int i = 0; i < n; i++) taken |= cars[i].cells[state >> 3 * i & 7];
            for (int i = 0; i < n; i++) {
                const Car& car = cars[i];
                int place = state >> 3 * i & 7;
                uint64_t others = taken ^ car.cells[place];
                for (int way : {1, -1})
                    for (int p = place + way; p >= 0 && p + car.length <= 6 && !(others & car.cells[p]); p += way) {
                        uint64_t next = state ^ (uint64_t)(place ^ p) << 3 * i;
                        if (won(next)) return moves;
                        if (seen.insert(next).second) later.push_back(next);
                    }
            }
        }
        now.swap(later);
        later.clear();
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    while (T--) {
        string lot, line;
        for (int r = 0; r < 6; r++) {
            cin >> line;
            lot += line;
        }
        cout << fewest(lot) << '\n';
    }
}
