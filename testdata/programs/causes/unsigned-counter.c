#include <stdio.h>

int map[4][4];

void slide(void)
{
    size_t col, i; // want fix.unsigned-variable(7, i, 11); fix.enough; cause.shows-on(13); cause.crash.values(i = -5, col = 0); edit
    for (col = 0; col < 4; col++) {
        int next[4] = {0};
        int top = 4, can = 0;
        for (i = 3; i >= 0; i--) { // want blame
            int tile = map[i][col]; // want page: stray.read-index(map, -1) // want gcc: stray.index(18446744073709551615, 3)
            map[i][col] = 0; // want page: crash.write-index(map, -5); stray.write-index(map, -1) // want blame
            if (tile != 0 && can && next[top] == tile) {
                next[top] *= 2;
                can = 0;
            } else if (tile != 0 && top > 0) {
                next[--top] = tile;
                can = 1;
            }
        }
        for (i = 0; i < 4; i++)
            map[i][col] = next[i];
    }
}

int main(void)
{
    int n, r, c;
    scanf("%d", &n);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &map[r][c]);
    while (n--)
        slide();
    for (c = 0; c < 4; c++) {
        int spaces = 0;
        for (r = 0; r < 4; r++)
            spaces += map[r][c] == 0;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.runtime-error
// want unknown(falls, merges, slides, prints)
// want gcc: crash.process(signal: segmentation fault)
