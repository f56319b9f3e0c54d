// Advent of Code 2015, day 3: a hash set of the houses visited.
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

static size_t houses(const string& steps, int couriers) {
    const int64_t row = 1000000007;
    vector<int64_t> places(couriers, 0);
    unordered_set<int64_t> visited{0};
    int who = 0;
    for (char step : steps) {
        places[who] += step == '^' ? -row : step == 'v' ? row : step == '<' ? -1 : 1;
        visited.insert(places[who]);
        if (++who == couriers) who = 0;
    }
    return visited.size();
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string steps;
    cin >> steps;
    cout << houses(steps, 1) << '\n' << houses(steps, 2) << '\n';
}
