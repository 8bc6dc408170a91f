#include <stdio.h>

int main() {
    int n;
    int b[4][4];
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &b[i][j]);
        }
    }
    for (j = 0; j < 4; j++) {
        if (b[1][j] == 0) {
            b[1][j] = b[0][j];
            b[0][j] = 0;
        }
        if (b[2][j] == 0) {
            b[2][j] = b[1][j];
            b[1][j] = b[0][j];
            b[0][j] = 0;
        }
        if (b[3][j] == 0) {
            b[1][j] = b[0][j]; // want fix.order.three(24, 26); fix.enough-for-the-stage; cause.lost.overwritten(1, 25, 2, 2, 0); edit
            b[2][j] = b[1][j]; // want blame
            b[3][j] = b[2][j]; // want blame
            b[0][j] = 0;
        }
    }
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            printf("%d\t", b[i][j]);
        }
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); fails(falls); unwritten(counts); unknown(merges, slides, prints)
