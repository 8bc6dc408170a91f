#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, a[4][4];
    cin >> n;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> a[r][c];
    vector<int> cells;
    for (int r = 0; r < 4; r++)
        copy(a[r], a[r] + 4, cells.begin() + 4 * r); // want page: crash.null // want cause.crash.values(r = 0); seen // want gcc: crash.memory
    for (int c = 0; c < 4; c++) {
        int spaces = 0;
        for (int r = 0; r < 4; r++)
            if (cells[4 * r + c] == 0) spaces++;
        cout << spaces << " ";
    }
    cout << endl;
}

// want verdict.runtime-error
// want unknown(counts, falls, merges, slides, prints)
