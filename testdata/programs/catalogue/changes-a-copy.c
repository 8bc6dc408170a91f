#include <stdio.h>

int main(void) {
    int n;
    int grid[4][4];
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
    /* falling is still missing */
    for (int c = 0; c < 4; c++) {
        for (int r = 3; r > 0; r--) {
            int below = grid[r][c]; // want blame
            int above = grid[r - 1][c];
            if (below == above) { // want blame
                below = below * 2; // want fix.changes-a-copy(16, below, 13); fix.again-below; fix.enough-for-the-stage; cause.undone.refused(1, 2, 1, 15); edit
                above = 0;
            }
        }
    }
    for (int c = 0; c < 4; c++) {
        int zeros = 0;
        for (int r = 0; r < 4; r++)
            if (grid[r][c] == 0) zeros++;
        printf("%d ", zeros);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unwritten(falls); unknown(slides)
// want gcc: mistake.never-merges
