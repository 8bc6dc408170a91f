// stage none
#include <iostream>
#include <utility>
using namespace std;

// stage reads
int tiles[4][4];

// stage falls
void gravity() {
    for (int col = 0; col < 4; ++col) {
        for (int row = 2; row >= 0; --row) {
            for (int k = row; k < 3 && tiles[k + 1][col] == 0; ++k) {
                std::swap(tiles[k][col], tiles[k + 1][col]);
            }
        }
    }
}

// stage merges
void addPairs() {
    for (int row = 3; row > 0; --row) {
        for (int col = 0; col < 4; ++col) {
            int &lower = tiles[row][col];
            int &upper = tiles[row - 1][col];
            if (lower == upper) {
                lower += upper;
                upper = 0;
            }
        }
    }
}

// stage none
int main() {
    // stage reads
    int n;
    cin >> n;
    for (int row = 0; row < 4; ++row) {
        for (int col = 0; col < 4; ++col) {
            cin >> tiles[row][col];
        }
    }
    // stage slides
    for (int step = 0; step < n; ++step) {
        // stage falls
        gravity();
        // stage merges
        addPairs();
        // stage falls merges
        gravity();
    // stage slides
    }
    // stage counts prints
    for (int col = 0; col < 4; ++col) {
        // stage counts
        int blanks = 0;
        for (int row = 0; row < 4; ++row) {
            if (tiles[row][col] == 0) {
                ++blanks;
            }
        }
        // stage prints
        cout << blanks << " ";
    // stage counts prints
    }
    // stage prints
    cout << endl;
    // stage none
    return 0;
}

// want verdict.accepted
