// Prints the fewest moves for each XSB level on standard input, or -1, and the states seen. It goes breadth first, and
// knows only that no crate may stand on a square from which it could never reach a goal.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

struct Level {
    std::string map;
    int steps[4];
    std::vector<int> live;  // The squares from which a crate can reach a goal.

    explicit Level(const std::vector<std::string>& rows) {
        int width = 0;
        for (auto& row : rows) width = std::max(width, (int)row.size() + 4);
        map.assign((rows.size() + 4) * width, '#');
        for (size_t r = 0; r < rows.size(); r++) map.replace((r + 2) * width + 2, rows[r].size(), rows[r]);
        steps[0] = -width, steps[1] = width, steps[2] = -1, steps[3] = 1;
        for (size_t cell = 0; cell < map.size(); cell++)
            if (is_goal(cell)) live.push_back(cell);
        for (size_t i = 0; i < live.size(); i++)
            for (int step : steps) {
                int next = live[i] + step;
                bool is_new = std::find(live.begin(), live.end(), next) == live.end();
                if (is_new && map[next] != '#' && map[next + step] != '#') live.push_back(next);
            }
    }

    bool is_goal(int cell) const { return map[cell] == '.' || map[cell] == '*' || map[cell] == '+'; }
};

template <size_t LIVE>
struct Search {
    using Squares = std::bitset<LIVE>;
    struct State {
        Squares crates;
        int hero;
    };
    std::vector<State> states;
    std::vector<int> slots = std::vector<int>(1024, -1);

    int& slot(const State& state) {
        for (size_t hash = std::hash<Squares>()(state.crates) + state.hero;; hash++) {
            int& at = slots[hash & (slots.size() - 1)];
            if (at < 0 || (states[at].hero == state.hero && states[at].crates == state.crates)) return at;
        }
    }

    void add(const State& state) {
        int& at = slot(state);
        if (at >= 0) return;
        at = states.size();
        states.push_back(state);
        if (states.size() * 2 < slots.size()) return;
        slots.assign(slots.size() * 2, -1);
        for (size_t i = 0; i < states.size(); i++) slot(states[i]) = i;
    }

    int fewest_moves(const Level& level) {
        std::vector<Squares> bit(level.map.size());
        for (size_t i = 0; i < level.live.size(); i++) bit[level.live[i]].set(i);
        Squares goals, start;
        for (size_t cell = 0; cell < bit.size(); cell++) {
            if (level.is_goal(cell)) goals |= bit[cell];
            if (level.map[cell] != '$' && level.map[cell] != '*') continue;
            if (bit[cell].none()) return -1;
            start |= bit[cell];
        }
        add({start, (int)level.map.find_first_of("@+")});
        for (size_t i = 0, layer_end = 1, moves = 0; i < states.size(); i++) {
            if (i == layer_end) layer_end = states.size(), moves++;
            auto [crates, hero] = states[i];
            if ((crates & ~goals).none()) return moves;
            for (int step : level.steps) {
                int next = hero + step;
                if (level.map[next] == '#') continue;
                if ((crates & bit[next]).none()) add({crates, next});
                else if ((bit[next + step] & ~crates).any()) add({crates ^ bit[next] ^ bit[next + step], next});
            }
        }
        return -1;
    }

    void solve(const Level& level) {
        int moves = fewest_moves(level);
        std::printf("%d %zu\n", moves, states.size());
    }
};

int main() {
    std::vector<std::string> rows;
    for (std::string line; std::getline(std::cin, line) || !rows.empty(); line.clear()) {
        size_t first = line.find_first_not_of(' ');
        if (first != std::string::npos && line[first] == '#') {
            rows.push_back(line);
        } else if (!rows.empty()) {
            Level level(rows);
            level.live.size() <= 64 ? Search<64>().solve(level) : Search<512>().solve(level);
            rows.clear();
        }
    }
}
