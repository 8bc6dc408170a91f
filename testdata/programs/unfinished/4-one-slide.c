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
    scanf("%d", &n); // want blame
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
    slide(); // want cause.slides.n-unused(29, 2); seen
    for (int c = 0; c < 4; c++) {
        int spaces = 0;
        for (int r = 0; r < 4; r++)
            if (grid[r][c] == 0) spaces++;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.slides-once
// want work-on(slides); unwritten(slides)
