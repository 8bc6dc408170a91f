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
    int n, r, c, empty;
    scanf("%d", &n);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &tile[r][c]);
    for (c = 0; c < 4; c++) { // want fix.order(41, 49); fix.enough; edit; cause.count.wrong(1, 3, 2)
        empty = 0;
        for (r = 0; r < 4; r++) {
            if (tile[r][c] == 0)
                empty++;
        }
        printf("%d ", empty);
    }
    while (n-- > 0) { // want blame
        drop();
        pair();
        drop();
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
// want gcc: mistake.never-merges
