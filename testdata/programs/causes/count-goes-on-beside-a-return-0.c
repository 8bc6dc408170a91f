#include <stdio.h>

int b[4][4];

int slide(int c) {
    for (int pass = 0; pass < 3; pass++)
        for (int r = 3; r > 0; r--)
            if (b[r][c] == 0) {
                b[r][c] = b[r - 1][c];
                b[r - 1][c] = 0;
            }
    return 0;
}

int main(void) {
    int n, spaces = 0; // want fix.set-once(spaces, 16, 19); fix.enough-for-the-stage; cause.count.not-reset(2, 4, 8, spaces); edit
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &b[i / 4][i % 4]);
    for (int c = 0; c < 4; c++) { // want blame
        slide(c);
        for (int r = 0; r < 4; r++)
            if (b[r][c] == 0) spaces++;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(merges); unknown(slides)
