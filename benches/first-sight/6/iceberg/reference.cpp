#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, M;
    cin >> N >> M;
    vector<int> ice(N * M), seen(N * M, -1), cells, queue, loss;
    for (int i = 0; i < N * M; i++)
        if (cin >> ice[i], ice[i]) cells.push_back(i);
    for (int year = 0; !cells.empty(); year++) {
        queue = {cells[0]};
        seen[cells[0]] = year;
        loss.clear();
        for (size_t i = 0; i < queue.size(); i++) {
            int c = queue[i], water = 0;
            for (int n : {c - 1, c + 1, c - M, c + M})
                if (!ice[n]) water++;
                else if (seen[n] != year) seen[n] = year, queue.push_back(n);
            loss.push_back(water);
        }
        if (queue.size() != cells.size()) return cout << year << '\n', 0;
        cells.clear();
        for (size_t i = 0; i < queue.size(); i++)
            if ((ice[queue[i]] = max(0, ice[queue[i]] - loss[i]))) cells.push_back(queue[i]);
    }
    cout << "0\n";
}
