#include <stdio.h>

int tile[4][4];

void drop(void)
{
    int r, c, low;
    for (c = 0; c < 4; c++) {
        low = 3;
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
        for (r = 0; r < 4; r++) { // want blame
            if (tile[r][c] == 0)
                empty++;
            printf("%d ", empty); // want fix.inside.loop(51, 48); fix.goes-after; fix.enough-for-the-stage; advice.number-count; edit
        }
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unknown(prints)
