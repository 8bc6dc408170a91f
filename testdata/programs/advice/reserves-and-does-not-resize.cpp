#include <iostream>
#include <vector>
using namespace std;
vector<vector<int>> g(4, vector<int>(4));
void down(vector<vector<int>> &b, int c) {
    vector<int> v;
    for (int r = 3; r >= 0; r--)
        if (b[r][c]) v.push_back(b[r][c]);
    for (int i = 0; i + 1 < (int)v.size(); i++) {
        if (v[i] == v[i + 1]) {
            v[i] *= 2;
            v.erase(v.begin() + i + 1);
        }
    }
    v.reserve(4);
    for (int i = v.size(); i < 4; i++) v[i] = 0; // want cause.luck; edit // want page: stray.no-element // want gcc: stray.unnamed
    for (int r = 0; r < 4; r++)
        b[3 - r][c] = v[r]; // want page: stray.no-element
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
// want unknown(falls, merges)
