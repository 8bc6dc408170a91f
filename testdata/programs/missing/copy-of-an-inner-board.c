#include <stdio.h>
#include <string.h>

enum { ROWS = 4, COLS = 4 };

static void next_state(int from[ROWS][COLS], int to[ROWS][COLS])
{
    memset(to, 0, sizeof(int) * ROWS * COLS);
    for (int c = 0; c < COLS; ++c)
    {
        int landing = ROWS;
        int can_merge = 0;
        for (int r = ROWS - 1; r >= 0; --r)
        {
            const int tile = from[r][c];
            if (can_merge && to[landing][c] == tile)
            {
                to[landing][c] += tile; // want blame
                can_merge = 0;
            }
            else if (tile != 0)
            {
                to[--landing][c] = tile;
                can_merge = 1;
            }
        }
    }
}

static void report(int state[ROWS][COLS])
{
    for (int c = 0; c < COLS; ++c)
    {
        int filled = 0;
        for (int r = 0; r < ROWS; ++r)
            filled += state[r][c] > 0;
        printf("%d ", ROWS - filled);
    }
    printf("\n");
}

int main(void)
{
    int before[ROWS][COLS];
    int limit;

    if (scanf("%d", &limit) != 1)
        return 1;
    for (int r = 0; r < ROWS; ++r)
        for (int c = 0; c < COLS; ++c)
            scanf("%d", &before[r][c]);

    for (int i = 0; i < limit; ++i)
    {
        int after[ROWS][COLS];
        next_state(before, after);
        if (memcmp(before, after, sizeof after) == 0) // want blame
            break; // want fix.board-not-copied-back(before, after); fix.belongs.after-the-if(58, 57); fix.enough; cause.lost.aside(1, 18, 4, 1); edit
    }

    report(before);
    return 0;
}

// want verdict.wrong-answer; unknown(falls, merges, slides)
// want gcc: mistake.never-merges
