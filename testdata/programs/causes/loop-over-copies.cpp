#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> cols(4);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int x;
            cin >> x;
            if (x != 0)
                cols[j].insert(cols[j].begin(), x);
        }
    }
    while (n--) {
        for (auto col : cols) { // want fix.loop-over-copies(18, col); fix.enough; edit
            for (int i = 0; i + 1 < (int)col.size(); i++) {
                if (col[i] == col[i + 1]) {
                    col[i] *= 2;
                    col.erase(col.begin() + i + 1);
                }
            }
        }
    }
    for (int j = 0; j < 4; j++)
        cout << 4 - cols[j].size() << " ";
    cout << endl;
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges
// want work-on(merges); fails(merges)
