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
            if (tile[r][c] == tile[r - 1][c]) {
                tile[r][c] *= 2;
                tile[r - 1][c] = 0;
            }
        }
    }
}

int *empty;

void start(void)
{
    int counts[4] = {0};
    empty = counts;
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
    start();
    for (c = 0; c < 4; c++) {
        empty[c] = 0; // want stray.after-end; cause.luck; edit
        for (r = 0; r < 4; r++) {
            if (tile[r][c] == 0)
                empty[c]++; // want page: stray.after-end
        }
        printf("%d ", empty[c]); // want page: stray.after-end
    }
    printf("\n");
    return 0;
}

// want verdict.no-verdict
// want unknown(counts)
