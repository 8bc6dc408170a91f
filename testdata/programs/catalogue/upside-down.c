#include <stdio.h>

int main(void) {
    int old[4][4];
    int now[4][4] = {0};
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &old[r][c]);
    for (int c = 0; c < 4; c++) {
        int ground = 0;
        for (int r = 0; r < 4; r++) { // want fix.upside-down(13); fix.enough-for-the-stage; edit
            if (old[r][c] != 0) {
                now[ground][c] = old[r][c];
                ground++;
            }
        }
    }
    for (int r = 0; r < 4; r++)
        printf("%d %d %d %d\n", now[r][0], now[r][1], now[r][2], now[r][3]);
    return 0;
}

// want verdict.wrong-answer
// want progress.board.risen
// want work-on(falls); fails(falls); unwritten(counts); unknown(merges, slides, prints)
