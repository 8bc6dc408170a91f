#include <iostream>
#include <vector>
using namespace std;
vector<vector<int>> g(4, vector<int>(4));
void down(vector<vector<int>> &b, int c) {
    vector<int> v; v.reserve(8);
    for (int r = 3; r >= 0; r--)
        if (b[r][c]) v.push_back(b[r][c]);
    for (int i = 0; i < (int)v.size(); i++) { // want fix.loop.one-too-far(9); cause.shows-on(10); cause.luck; edit
        if (v[i] == v[i + 1] && i + 1 < (int)v.size()) { // want blame // want page: stray.no-element // want gcc: stray.unnamed
            v[i] *= 2;
            v.erase(v.begin() + i + 1);
        }
    }
    while (v.size() < 4) v.push_back(0);
    for (int r = 0; r < 4; r++)
        b[3 - r][c] = v[r];
}
int main() {
    int n;
    cin >> n;
    for (auto &row : g)
        for (auto &x : row)
            cin >> x;
    while (n--)
        for (int c = 0; c < 4; c++)
            down(g, c);
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++)
            if (g[r][c] == 0) z++;
        cout << z << " ";
    }
    cout << endl;
}

// want verdict.no-verdict
// want work-on(merges); fails(merges)
