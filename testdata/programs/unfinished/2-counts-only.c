#include <stdio.h>

int grid[4][4];

void slide(void) {
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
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

// want verdict.wrong-answer; cause.unwritten.falls
// want gcc: mistake.never-merges
// want work-on(falls); unwritten(falls, merges); unknown(slides)
