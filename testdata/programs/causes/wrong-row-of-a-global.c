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
    int c;
    for (c = 0; c < 4; c++) {
        if (tile[3][c] == tile[2][c]) {
            tile[3][c] *= 2;
            tile[2][c] = 0;
        }
        if (tile[2][c] == tile[1][c]) {
            tile[2][c] *= 2; // want blame
            tile[0][c] = 0; // want fix.enough; cause.left.merged(1, 30, 2, 1); edit; fix.index.into(31, tile[0][c])
        }
        if (tile[1][c] == tile[0][c]) {
            tile[1][c] *= 2;
            tile[0][c] = 0;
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

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
