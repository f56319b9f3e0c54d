#include <bits/stdc++.h>
using namespace std;

template <class T> void edit(vector<T>& items, char kind, const vector<int>& descending, const T& blank) {
    for (int label : descending) {
        if (kind == 'I') items.insert(items.begin() + label - 1, blank);
        else items.erase(items.begin() + label - 1);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int id = 1, R, C, n; cin >> R >> C && R; id++) {
        vector<vector<int>> sheet(R, vector<int>(C));
        for (int r = 0; r < R; r++) iota(sheet[r].begin(), sheet[r].end(), r * C + 1);
        for (cin >> n; n--;) {
            string op;
            cin >> op;
            if (op == "EX") {
                int r1, c1, r2, c2;
                cin >> r1 >> c1 >> r2 >> c2;
                swap(sheet[r1 - 1][c1 - 1], sheet[r2 - 1][c2 - 1]);
                continue;
            }
            int k;
            cin >> k;
            vector<int> labels(k);
            for (int& label : labels) cin >> label;
            sort(labels.rbegin(), labels.rend());
            if (op[1] == 'R') edit(sheet, op[0], labels, vector<int>(sheet[0].size()));
            else
                for (auto& row : sheet) edit(row, op[0], labels, 0);
        }
        if (id > 1) cout << '\n';
        cout << "Spreadsheet #" << id << '\n';
        for (cin >> n; n--;) {
            int r, c;
            cin >> r >> c;
            cout << "Cell data in (" << r << ',' << c << ") ";
            bool found = false;
            for (size_t i = 0; i < sheet.size() && !found; i++) {
                auto it = find(sheet[i].begin(), sheet[i].end(), (r - 1) * C + c);
                found = it != sheet[i].end();
                if (found) cout << "moved to (" << i + 1 << ',' << it - sheet[i].begin() + 1 << ")\n";
            }
            if (!found) cout << "GONE\n";
        }
    }
}
