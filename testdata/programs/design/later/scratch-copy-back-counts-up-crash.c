#include <stdio.h>

int tile[4][4];
int line[4];

int main()
{
    int n, row, col, top;
    scanf("%d", &n);
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++)
            scanf("%d", &tile[row][col]);

    for (; n > 0; n--)
    {
        for (col = 0; col < 4; col++)
        {
            int last = 0;
            for (row = 0; row < 4; row++)
                line[row] = 0;
            top = 4;
            for (row = 3; row >= 0; row--)
            {
                if (tile[row][col] != 0 && tile[row][col] == last)
                {
                    line[top] = last * 2;
                    last = 0;
                }
                else if (tile[row][col] != 0)
                {
                    top--;
                    last = tile[row][col];
                    line[top] = last;
                }
            }
            for (row = 3; row >= 0; row++) // want cause.shows-on(38); cause.crash.values(row = 8, col = 0); edit; fix.step-direction(36); fix.enough // fault
            {
                tile[row][col] = line[row]; // want blame // want page: stray.read-index(line, 4); crash.write-index(tile, 8) // want gcc: crash.memory; stray.index(4, 3) // fault
            }
        }
    }
    for (col = 0; col < 4; col++)
    {
        row = 0;
        while (row < 4 && tile[row][col] == 0)
            row++;
        printf("%d ", row);
    }
    printf("\n");
    return 0;
}

// The copy-back loop counts up instead of down and runs off the arrays.

// want verdict.runtime-error
// want work-on(falls); fails(falls)
