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
        for (int r = 3; r > 0; r--) {
            if (grid[r][c] == grid[r - 1][c]) {
                grid[r][c] *= 2;
                grid[r - 1][c] = 0;
            }
        }
        drop(c);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
    if (n > 2) n = 2; // want edit; fix.extra.if(33); fix.enough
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

// want verdict.wrong-answer; mistake.at-most-two
// want work-on(slides); fails(slides)
