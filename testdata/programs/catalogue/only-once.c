#include <stdio.h>

int tile[4][4];

void drop(void)
{
    int r, c;
    for (c = 0; c < 4; c++) {
        for (r = 3; r > 0; r--) { // want fix.enough; cause.undone.hanging(1, 2, 1, 10); edit; fix.only-once.loop(9)
            if (tile[r][c] == 0) { // want blame
                tile[r][c] = tile[r - 1][c];
                tile[r - 1][c] = 0;
            }
        }
    }
}

void pair(void)
{
    int r, c;
    for (c = 0; c < 4; c++) {
        for (r = 3; r > 0; r--) {
            if (tile[r][c] == tile[r - 1][c]) {
                tile[r][c] *= 2;
                tile[r - 1][c] = 0;
            }
        }
    }
}

int main(void)
{
    int n, r, c, empty;
    scanf("%d", &n);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &tile[r][c]);
    while (n-- > 0) {
        drop();
        pair();
        drop();
    }
    for (c = 0; c < 4; c++) {
        empty = 0;
        for (r = 0; r < 4; r++) {
            if (tile[r][c] == 0)
                empty++;
        }
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.one-pass-up
// want work-on(falls); fails(falls)
