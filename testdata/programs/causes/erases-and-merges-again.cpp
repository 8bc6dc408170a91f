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
        for (int i = 0; i + 1 < v.size(); i++) {
            if (v[i] == v[i+1]) {
                v[i] *= 2; // want blame
                v.erase(v.begin() + i + 1);
                i--; // want fix.extra.statement(15); fix.enough; cause.merge.twice(1, 13, 4, 2); cause.turned-back(15, i, -1); edit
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

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
