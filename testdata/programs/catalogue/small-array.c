#include <stdio.h>

int tile[3][3]; // want fix.small-array(tile, 3); fix.enough; cause.small-array(tile, 3, 3, 4, 40, 3); edit

void drop(void)
{
    int r, c;
    for (c = 0; c < 4; c++) {
        int low = 3;
        for (r = 3; r >= 0; r--) {
            if (tile[r][c] != 0) { // want page: stray.read-index(tile, 3)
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
            if (tile[r][c] == tile[r - 1][c]) { // want page: stray.read-index(tile, 3)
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
            scanf("%d", &tile[r][c]); // want stray.index(3, 2); blame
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

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
