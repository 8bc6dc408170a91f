#include <stdio.h>
int main() {
    int a[4][4];
    int n, i, j, k, t;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (j = 0; j < 4; j++) {
        for (k = 0; k < 3; k++) {
            if (a[3][j] == 0) { a[3][j] = a[2][j]; a[2][j] = 0; }
            if (a[2][j] == 0) a[2][j] = a[1][j]; a[1][j] = 0; // want fix.outside.on-a-line(12); fix.enough-for-the-stage; cause.lost.overwritten(1, 12, 2, 4, 0); edit
            if (a[1][j] == 0) { a[1][j] = a[0][j]; a[0][j] = 0; }
        }
    }
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++)
            printf("%d ", a[i][j]);
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); fails(falls); unwritten(counts); unknown(merges, slides, prints)
