#include <stdio.h>
#include <stdlib.h>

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
            if (tile[r][c] == tile[r - 1][c]) {
                tile[r][c] *= 2;
                tile[r - 1][c] = 0;
            }
        }
    }
}

int main(void)
{
    int n, r, c;
    int *empty = malloc(sizeof(int));
    free(empty);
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
        *empty = 0; // want stray.after-free; cause.luck; edit
        for (r = 0; r < 4; r++) {
            if (tile[r][c] == 0)
                *empty += 1; // want page: stray.after-free
        }
        printf("%d ", *empty); // want page: stray.after-free
    }
    printf("\n");
    return 0;
}

// want verdict.no-verdict
// want unknown(counts)
