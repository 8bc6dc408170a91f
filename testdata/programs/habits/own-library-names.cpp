#include <iostream>
using namespace std;

int map[4][4], count, y1, index;
struct Game { int list; void merge() { list = 0; } } game;

void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0, open = 0;
        for (int r = 3; r >= 0; r--) {
            if (map[r][c] == 0) continue;
            if (open && t[k - 1] == map[r][c]) t[k - 1] *= 2, open = 0;
            else t[k++] = map[r][c], open = 1;
        }
        for (int r = 0; r < 4; r++) map[3 - r][c] = t[r];
    }
}

int main() {
    int n;
    game.merge();
    count = y1 + index;
    cin >> n;
    for (int i = 0; i < 16; i++) cin >> map[i / 4][i % 4];
    while (n--) slide();
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++) z += map[r][c] == 0;
        cout << z << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.accepted
