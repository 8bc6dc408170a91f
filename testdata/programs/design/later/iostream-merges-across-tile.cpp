#include <iostream>
using namespace std;

int grid[4][4];

void combine(int c) {
    for (int i = 3; i > 0; i--) {
        if (grid[i][c] == 0)
            continue;
        for (int k = i - 1; k >= 0; k--) { // fault // want blame
            if (grid[k][c] == grid[i][c]) { // want blame // fault
                grid[i][c] *= 2; // fault
                grid[k][c] = 0;
                break;
            } // want fix.searches-past(10); fix.belongs.after-the-if(15, 11); fix.enough; edit
        }
    }
}

void drop(int c) {
    for (int t = 0; t < 4; t++)
        for (int i = 3; i > 0; i--)
            if (grid[i][c] == 0)
                swap(grid[i][c], grid[i - 1][c]);
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> grid[i][j];
    for (int t = 0; t < n; t++) {
        for (int c = 0; c < 4; c++) {
            combine(c);
            drop(c);
        }
    }
    for (int c = 0; c < 4; c++) {
        int ans = 0;
        for (int i = 0; i < 4; i++)
            if (grid[i][c] == 0)
                ans++;
        cout << ans << " ";
    }
    cout << endl;
    return 0;
}

// The search for a partner does not stop at a different tile, so tiles combine across it.

// want verdict.wrong-answer; mistake.merges-past
// want work-on(merges); fails(merges)
