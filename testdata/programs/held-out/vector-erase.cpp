// stage none
#include <iostream>
#include <vector>
using namespace std;

int main() {
    // stage reads
    int n;
    vector<vector<int>> cols(4);
    cin >> n;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int x;
            cin >> x;
            // stage reads falls
            if (x != 0) {
                cols[j].push_back(x);
            }
            // stage reads
        }
    }

    // stage slides
    while (n--) {
        // stage merges
        for (int j = 0; j < 4; j++) {
            int i = (int)cols[j].size() - 1;
            while (i > 0) {
                if (cols[j][i] == cols[j][i - 1]) {
                    cols[j][i - 1] *= 2;
                    // stage falls merges
                    cols[j].erase(cols[j].begin() + i);
                    // stage merges
                    i -= 2;
                } else {
                    i--;
                }
            }
        }
        // stage slides
    }

    // stage counts prints
    for (int j = 0; j < 4; j++) {
        // stage counts
        int spaces = 4 - (int)cols[j].size();
        // stage prints
        cout << spaces << " ";
        // stage counts prints
    }
    // stage prints
    cout << endl;
    // stage none
    return 0;
}

// want verdict.accepted
