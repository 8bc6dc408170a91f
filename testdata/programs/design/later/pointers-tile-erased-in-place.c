#include <stdio.h>

void move(int *from, int *to)
{
    int v = *from;
    *to = v; // fault // want blame
    *from = 0; // fault // want fix.erases-itself(7, 6); fix.enough; cause.lost.overwritten(1, 7, 2, 3, 0); edit
}

void pack(int b[][4], int col)
{
    int bottom = 3;
    for (int i = 3; i >= 0; i--) {
        if (b[i][col]) {
            move(&b[i][col], &b[bottom][col]); // fault
            bottom--;
        }
    }
}

void add(int *low, int *high)
{
    if (*low == *high) {
        *low += *high;
        *high = 0;
    }
}

int main()
{
    int b[4][4], n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &b[i][j]);
    for (int t = 0; t < n; t++) {
        for (int j = 0; j < 4; j++) {
            pack(b, j);
            for (int i = 3; i > 0; i--)
                add(&b[i][j], &b[i - 1][j]);
            pack(b, j);
        }
    }
    for (int j = 0; j < 4; j++) {
        int e = 0;
        for (int i = 0; i < 4; i++)
            e += (b[i][j] == 0);
        printf("%d ", e);
    }
    printf("\n");
    return 0;
}

// The source is cleared after the copy, which erases a tile that was already in place.

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
