#include <stdio.h>
#define ROWS 4
#define COLS 4

int main()
{
    int tiles[ROWS + 1][COLS + 1] = {0};
    int n, i, j, k, tmp;

    scanf("%d", &n);
    for (i = 1; i <= n; i++) { // want fix.bound.n(11, n); fix.enough-for-the-stage; cause.input.short(9); edit
        for (j = 1; j <= COLS; j++) {
            scanf("%d", &tiles[i][j]); // want page: stray.write-index(tiles, 5)
        }
    }

    for (j = 1; j <= COLS; j++) {
        for (k = 1; k < ROWS; k++) {
            for (i = 1; i < ROWS; i++) {
                if (tiles[i + 1][j] == 0) {
                    tmp = tiles[i][j];
                    tiles[i][j] = tiles[i + 1][j];
                    tiles[i + 1][j] = tmp;
                }
            }
        }
    }

    for (i = 1; i <= ROWS; i++) {
        for (j = 1; j <= COLS; j++) {
            printf("%d ", tiles[i][j]);
        }
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(reads); fails(reads); unknown(counts, merges, slides, prints)
