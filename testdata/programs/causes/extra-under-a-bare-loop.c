#include <stdio.h>
int main(void) {
    int b[4][4], times, r, c, len;
    int tmp[4] = {0};
    scanf("%d", &times);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &b[r][c]);
    for (c = 0; c < 4; c++) {
        for (int q = 0; q < times; q++) {
            for (r = 0; r < 4; r++) tmp[r] = 0;
            len = 0;
            for (r = 3; r >= 0; r--) {
                if (b[r][c] != 0) {
                    tmp[len] = b[r][c];
                    len++; }
            }
            for (r = 0; r < 3; r++) {
                if (tmp[r] == tmp[r+1]) {
                    tmp[r] = tmp[r] + tmp[r+1];
                    for (int k = r+1; k < 3; k++)
                        tmp[k] = tmp[k+1]; // want fix.enough; cause.lost.overwritten(1, 22, 2, 3, 0); edit; fix.index.into(22, tmp[k+1])
                    tmp[r+1] = 0;
                }
            }
            for (r = 0; r < 4; r++)
                b[3-r][c] = tmp[r];
        }
    }
    for (c = 0; c < 4; c++) {
        int sp = 0;
        for (r = 0; r < 4; r++)
            if (b[r][c] == 0) sp++;
        printf("%d ", sp);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
