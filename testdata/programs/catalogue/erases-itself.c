#include <stdio.h>

int map[4][4];

void collapse(int c)
{
    int write = 3;
    int read;
    for (read = 3; read >= 0; read--) {
        if (map[read][c] != 0) {
            map[write][c] = map[read][c]; // want blame
            map[read][c] = 0; // want fix.erases-itself(12, 11); fix.enough; cause.lost.overwritten(1, 12, 2, 3, 0); edit
            write--;
        }
    }
}

void slide()
{
    int c, r;
    for (c = 0; c < 4; c++) {
        collapse(c);
        r = 3;
        while (r >= 1) {
            if (map[r][c] == map[r-1][c]) {
                map[r][c] = 2 * map[r][c];
                map[r-1][c] = 0;
                r -= 2;
            } else {
                r -= 1;
            }
        }
        collapse(c);
    }
}

void show()
{
    int c, r, blank;
    for (c = 0; c < 4; c++) {
        blank = 4;
        for (r = 0; r < 4; r++)
            if (map[r][c])
                blank--;
        printf("%d ", blank);
    }
    printf("\n");
}

int main()
{
    int n, i;
    scanf("%d", &n);
    for (i = 0; i < 16; i++)
        scanf("%d", &map[i / 4][i % 4]);
    for (i = 0; i < n; i++)
        slide();
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
