#include <stdio.h>

int map[4][4];

/* It turns the board over, so that row 0 is the floor. */
void flip(void)
{
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < 4; c++) {
            int held = map[r][c];
            map[r][c] = map[3 - r][c];
            map[3 - r][c] = held;
        }
}

int main(void)
{
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &map[r][c]);
    flip();
    for (int c = 0; c < 4; c++) {
        int spaces = 0;
        for (int r = 0; r < 4; r++)
            if (map[r][c] == 0) spaces++;
        if (map[0][c] != 0 && map[0][c] == map[1][c]) spaces++;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(falls, slides)
// want cause.unfollowed.left-turned
