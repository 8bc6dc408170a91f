#include <stdio.h>

int grid[4][4];

void drop(int c) {
    int low = 3;
    for (int r = 3; r >= 0; r--) {
        int tile = grid[r][c];
        grid[r][c] = 0;
        if (tile != 0) grid[low--][c] = tile;
    }
}

void slide(void) {
    for (int c = 0; c < 4; c++) {
        drop(c);
        for (int r = 3; r > 1; r--) { // want cause.undone.skipped(1, 2, 4, 18); edit; fix.loop.too-early(17); fix.enough
            if (grid[r][c] == grid[r - 1][c]) { // want blame
                grid[r][c] *= 2;
                grid[r - 1][c] = 0;
            }
        }
        drop(c);
    }
}

int number(void) {
    int ch = getchar(), value = 0;
    while (ch < '0') ch = getchar();
    for (; ch >= '0'; ch = getchar()) value = value * 10 + ch - '0';
    return value;
}

int main(void) {
    int n;
    n = number();
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            grid[r][c] = number();
    for (int i = 0; i < n; i++)
        slide();
    for (int c = 0; c < 4; c++) {
        int spaces = 0;
        for (int r = 0; r < 4; r++)
            if (grid[r][c] == 0) spaces++;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.skips-top-pair
// want work-on(merges); fails(merges)
