#include <stdio.h>

int main(void)
{
    int game[4][4];
    int n, row, col, pos, last, now;

    scanf("%d", &n);
    for (row = 0; row <= 3; row++)
        for (col = 0; col <= 3; col++)
            scanf("%d", &game[row][col]);

    for (int round = 1; round <= n; round++)
    {
        for (col = 0; col <= 3; col++)
        {
            pos = 4;
            last = 0;
            for (row = 3; row >= 0; row--)
            {
                now = game[row][col];
                game[row][col] = 0;
                if (now == 0)
                    continue;
                if (now == last) // fault
                {
                    game[pos][col] = now * 2; // fault
                } // fault
                else
                {
                    pos--;
                    game[pos][col] = now;
                    last = now;
                }
            }
        }
    }

    for (col = 0; col <= 3; col++)
    {
        int space = 0;
        for (row = 0; row <= 3; row++)
            if (game[row][col] == 0)
                space = space + 1;
        printf("%d ", space);
    }
    printf("\n");
    return 0;
}
// fault in merges: last is not reset after a merge, so a third equal tile is swallowed by the merged one.
