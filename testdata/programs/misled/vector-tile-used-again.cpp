#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n, m[4][4];
    cin >> n;
    for (auto &row : m) for (int &x : row) cin >> x;
    for (int c = 0; c < 4; c++) {
        vector<int> v;
        for (int r = 3; r >= 0; r--) if (m[r][c]) v.push_back(m[r][c]);
        for (int k = 0; k < n; k++) {
            vector<int> w;
            for (size_t i = 0; i < v.size(); i++) {
                if (i + 1 < v.size() && v[i] == v[i + 1]) w.push_back(v[i] * 2); // want fix.goes-up; fix.belongs.after(14); fix.needs-braces.if; cause.merge.used-again(1, 14, 2, 1, 15); edit; fix.not-stepped(i); fix.enough
                else w.push_back(v[i]); // want blame
            }
            v = w;
        }
        cout << 4 - v.size() << " ";
    }
    cout << endl;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want work-on(merges); fails(merges)
