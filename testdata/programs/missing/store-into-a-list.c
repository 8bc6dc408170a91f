#include <stdio.h>

int main()
{
    int x, y;
    int times, grid[4][4];
    int t;
    int temp[4], len;
    int zero;

    scanf("%d", &times);
    for (y = 0; y < 4; y++)
    {
        for (x = 0; x < 4; x++)
        {
            scanf("%d", &grid[y][x]);
        }
    }
    for (t = 0; t < times; t++)
    {
        for (x = 0; x < 4; x++)
        {
            len = 0;
            for (y = 3; y >= 0; y--)
            {
                if (grid[y][x] > 0) // want fix.not-copied.between(grid, temp); fix.belongs.at-the-top(26); fix.enough; cause.lost.overwritten(1, 30, 2, 1, 0); edit
                {
                    len++;
                }
                grid[y][x] = 0; // want blame
            }
            for (y = 0; y + 1 < len; y++)
            {
                if (temp[y] == temp[y + 1])
                {
                    temp[y] = temp[y] * 2;
                    temp[y + 1] = 0;
                    y++;
                }
            }
            int put = 3;
            for (y = 0; y < len; y++)
            {
                if (temp[y] > 0) // want page: remark.unset-variable(temp)
                {
                    grid[put][x] = temp[y];
                    put--;
                }
            }
        }
    }
    for (x = 0; x < 4; x++)
    {
        zero = 0;
        for (y = 0; y < 4; y++)
        {
            if (grid[y][x] == 0)
                zero = zero + 1;
        }
        printf("%d ", zero);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; work-on(falls); fails(falls)
