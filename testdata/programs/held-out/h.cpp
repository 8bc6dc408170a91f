// Style: C++ streams, with a vector per column that shrinks as tiles combine.
// stage none
#include <iostream>
#include <vector>
using namespace std;

// stage reads
int grid[4][4];

// stage falls merges
void moveDown()
{
    for (int c = 0; c < 4; c++) {
        // stage falls
        vector<int> v;
        for (int r = 3; r >= 0; r--) {
            if (grid[r][c] != 0)
                v.push_back(grid[r][c]);
        }
        // stage merges
        for (int k = 1; k < (int)v.size(); k++) {
            if (v[k - 1] == v[k]) {
                v[k - 1] += v[k];
                v.erase(v.begin() + k);
            }
        }
        // stage falls merges
        while (v.size() < 4)
            v.push_back(0);
        for (int r = 0; r < 4; r++)
            grid[r][c] = v[3 - r];
    }
}

// stage none
int main()
{
    // stage reads
    int n;
    cin >> n;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> grid[r][c];

    // stage slides
    for (int step = 0; step < n; step++)
        // stage slides falls merges
        moveDown();

    // stage counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int blank = 0;
        for (int r = 0; r < 4; r++) {
            if (!grid[r][c])
                blank++;
        }
        // stage prints
        cout << blank << " ";
    // stage counts prints
    }
    // stage prints
    cout << endl;
    // stage none
    return 0;
}
// want verdict.accepted
