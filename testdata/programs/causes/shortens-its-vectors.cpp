// What erase leaves beyond the end of a vector is no tile.
#include <iostream>
#include <vector>
using namespace std;

void removeZeros(vector<int> &v) {
    int i = 0;
    while (i < (int)v.size()) {
        if (v[i] == 0) {
            v.erase(v.begin() + i);
        } else {
            i++;
        }
    }
}

void mergeTiles(vector<int> &v) {
    for (int i = (int)v.size() - 2; i > 0; i--) { // want fix.loop.start(18); fix.enough; cause.undone.no-test(1, 2, 1); edit
        if (v[i] == v[i - 1]) {
            v[i - 1] *= 2;
            v.erase(v.begin() + i);
            i--;
        }
    }
}

int main() {
    int n;
    vector<vector<int>> cols(4);
    cin >> n;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int x;
            cin >> x;
            cols[j].push_back(x);
        }
    }
    for (int t = 0; t < n; t++) {
        for (int j = 0; j < 4; j++) {
            removeZeros(cols[j]);
            mergeTiles(cols[j]);
        }
    }
    for (int j = 0; j < 4; j++) {
        int spaces = 4 - (int)cols[j].size();
        cout << spaces << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
// want gcc: mistake.skips-bottom-pair
