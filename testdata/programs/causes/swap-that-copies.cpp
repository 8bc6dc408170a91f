#include <iostream>
using namespace std;
int b[5][5];
void drop(int c) {
    for (int i = 4; i > 1; i--)
        if (b[i][c] == 0) {
            b[i][c] = b[i-1][c]; // want blame
            b[i-1][c] = b[i][c]; // want fix.swap.overwrites(8, 7); fix.more-cases; edit; cause.left.moved(1, 8, 2, 3)
        }
}
void join(int c) {
    int i;
    for (i = 4; i > 1; i--)
        if (b[i][c] == b[i-1][c]) {
            b[i-1][c] = 0;
            b[i][c] *= 2;
        }
}
int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            cin >> b[i][j];
    for (int c = 1; c <= 4; c++) {
        drop(c);
        join(c);
    }
    for (int c = 1; c <= 4; c++) {
        int z = 0;
        for (int i = 1; i <= 4; i++)
            if (b[i][c] == 0) z++;
        cout << z << " ";
    }
    cout << endl;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unwritten(slides)
