#include <stdio.h>

void join(int *tiles, int *spaces)
{
    int i, j;
    for (i = 0; i < 3; i++) {
        if (*(tiles + i) != 0 && *(tiles + i) == *(tiles + i + 1)) {
            *(tiles + i) *= 2;
            for (j = i + 1; j < 3; j++)
                *(tiles + j) = *(tiles + j + 1);
            *(tiles + 3) = 0;
            *spaces++; // want page: stray.read(spaces) // want fix.steps-a-pointer(12, spaces); fix.enough; edit
        }
    }
}

int main()
{
    int in[4][4];
    int n, r, c;
    scanf("%d", &n);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &in[r][c]);
    for (c = 0; c < 4; c++) {
        int tiles[4] = {0};
        int *p = tiles;
        int spaces = 0;
        for (r = 3; r >= 0; r--) {
            if (in[r][c] == 0)
                spaces++;
            else
                *p++ = in[r][c];
        }
        for (r = 0; r < n; r++)
            join(tiles, &spaces);
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges
// want work-on(merges); fails(merges); unknown(falls)
