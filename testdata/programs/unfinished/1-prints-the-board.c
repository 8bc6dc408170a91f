#include <stdio.h>

int grid[4][4];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++)
            printf("%d ", grid[r][c]);
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer; progress.board.as-read; cause.unwritten.counts
// want work-on(counts); unwritten(counts, falls, merges); unknown(slides, prints)
