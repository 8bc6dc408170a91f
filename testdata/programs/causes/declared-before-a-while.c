#include <stdio.h>

int tile[4][4];

void drop(void)
{
    int r, c;
    for (c = 0; c < 4; c++) {
        int low = 3;
        for (r = 3; r >= 0; r--) {
            if (tile[r][c] != 0) {
                int value = tile[r][c];
                tile[r][c] = 0;
                tile[low][c] = value;
                low--;
            }
        }
    }
}

void pair(void)
{
    int r, c;
    for (c = 0; c < 4; c++) {
        for (r = 3; r > 0; r--) {
            if (tile[r][c] != tile[r - 1][c])
                continue;
            tile[r][c] *= 2;
            tile[r - 1][c] = 0;
        }
    }
}

int main(void)
{
    int n, r, c;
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
        int empty; // want fix.never-set(empty, 47); fix.enough; cause.shows-on(48); cause.crash.values(empty = ?, c = 0); edit
        while (empty < 4 && tile[empty][c] == 0) // want page: crash.far-read(tile); remark.unset-variable(empty) // want blame // may gcc: crash.memory; stray.index(-16843010, 3)
            empty++;
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.runtime-error
// want work-on(counts); fails(counts); unknown(prints)
// want gcc: remark.unset
