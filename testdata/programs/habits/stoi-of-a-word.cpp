#include <iostream>
using namespace std;

int a[4][4];

void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0, open = 0;
        for (int r = 3; r >= 0; r--) {
            if (a[r][c] == 0) continue;
            if (open && t[k - 1] == a[r][c]) t[k - 1] *= 2, open = 0;
            else t[k++] = a[r][c], open = 1;
        }
        for (int r = 0; r < 4; r++) a[3 - r][c] = t[r];
    }
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < 16; i++) cin >> a[i / 4][i % 4];
    n = stoi("N"); // want crash.exception; edit; fix.extra.statement(22); fix.enough
    while (n--) slide();
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++) z += a[r][c] == 0;
        cout << z << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.runtime-error
// want unknown(counts, falls, merges, slides, prints)
