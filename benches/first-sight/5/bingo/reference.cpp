#include <bits/stdc++.h>
using namespace std;

using Card = array<array<int, 5>, 5>;
vector<char> called;

bool wins(const Card& card) {
    for (int i = 0; i < 5; i++) {
        bool row = true, col = true;
        for (int j = 0; j < 5; j++) {
            row = row && called[card[i][j]];
            col = col && called[card[j][i]];
        }
        if (row || col) return true;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    string line;
    getline(cin, line);
    replace(line.begin(), line.end(), ',', ' ');
    istringstream in(line);
    vector<int> calls{istream_iterator<int>(in), {}};
    called.assign(*max_element(calls.begin(), calls.end()) + 1, 0);
    vector<Card> cards;
    for (Card card; cin >> card[0][0];) {
        for (int i = 1; i < 25; i++) cin >> card[i / 5][i % 5];
        cards.push_back(card);
    }
    vector<char> done(cards.size());
    vector<long long> scores;
    for (int call : calls) {
        called[call] = 1;
        for (size_t k = 0; k < cards.size(); k++) {
            if (done[k] || !wins(cards[k])) continue;
            done[k] = 1;
            long long sum = 0;
            for (auto& row : cards[k])
                for (int n : row)
                    if (!called[n]) sum += n;
            scores.push_back(sum * call);
        }
    }
    cout << scores.front() << "\n" << scores.back() << "\n";
}
