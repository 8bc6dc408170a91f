#include <stdio.h>
void swap(int *x, int *y)
{
    int t = *x;
    *x = *y;
    *y = t;
}
void drop(int b[4][4], int c)
{
    int moved = 1;
    while (moved) { // want blame
        moved = 0;
        for (int r = 0; r < 3; r++) {
            if (b[r+1][c] == 0) { // want fix.unguarded.unless-zero(14, b[r][c]); fix.enough; cause.endless.with(11, 528, moved = 1); edit
                swap(&b[r][c], &b[r+1][c]);
                moved = 1;
            }
        }
    }
}
void join(int b[4][4], int c)
{
    for (int r = 3; r >= 1; r--) {
        if (b[r][c] == b[r-1][c]) {
            b[r][c] = b[r][c] * 2;
            b[r-1][c] = 0;
        }
    }
}
int empty(int b[4][4], int c)
{
    int e = 0;
    for (int r = 0; r < 4; r++) {
        if (b[r][c] == 0)
            e++;
    }
    return e;
}
int main()
{
    int b[4][4], n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &b[r][c]);
    for (int s = 0; s < n; s++) {
        for (int c = 0; c < 4; c++) {
            drop(b, c);
            join(b, c);
            drop(b, c);
        }
    }
    for (int c = 0; c < 4; c++)
        printf("%d ", empty(b, c));
    printf("\n");
    return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls)
