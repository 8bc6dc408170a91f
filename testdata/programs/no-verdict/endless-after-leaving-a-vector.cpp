#include <iostream>
#include <vector>
using namespace std;

void removeZeros(vector<int> &v) {
    int i = 0;
    while (i < (int)v.size()) {
        if (v[i] == 0) { // want page: stray.no-element // want gcc: stray.unnamed
            v.erase(v.begin() + i); // want page: stray.unnamed
        } else {
            i--;
        }
    }
}

void mergeTiles(vector<int> &v) {
    for (int i = (int)v.size() - 1; i > 0; i--) {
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

// want page: verdict.no-verdict
// want gcc: verdict.runtime-error
// want gcc: crash.process(signal: segmentation fault)
