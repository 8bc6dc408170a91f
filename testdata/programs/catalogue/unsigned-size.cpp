#include <iostream>
#include <vector>
using namespace std;
void slide(vector<vector<int>>& g) {
    for (int c = 0; c < 4; c++) {
        vector<int> v;
        for (int r = 3; r >= 0; r--) {
            if (g[r][c] != 0) v.push_back(g[r][c]);
            g[r][c] = 0;
        }
        for (int i = 0; i < v.size() - 1; i++) { // want fix.unsigned-size(11, v); fix.enough; cause.shows-on(12); cause.crash.values(i = 0); edit
            if (v[i] == v[i+1]) { // want blame // want page: crash.no-element // want gcc: crash.null
                v[i] *= 2;
                v.erase(v.begin() + i + 1);
            }
        }
        for (int i = 0; i < v.size(); i++)
            g[3-i][c] = v[i];
    }
}
int main() {
    int n;
    cin >> n;
    vector<vector<int>> g(4, vector<int>(4));
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> g[r][c];
    for (int i = 0; i < n; i++) slide(g);
    for (int c = 0; c < 4; c++) {
        int e = 0;
        for (int r = 0; r < 4; r++)
            if (g[r][c] == 0) e++;
        cout << e << " ";
    }
    cout << endl;
}

// want verdict.runtime-error
// want work-on(merges); fails(merges)
