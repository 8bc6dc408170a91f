#include <stdio.h>

int main(void)
{
    int board[4][4];
    int times;
    scanf("%d", &times);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &board[r][c]);

    for (int c = 0; c < 4; c++)
    {
        int used = 0;
        for (int t = 0; t < times; t++)
        {
            int line[5] = {0};
            int len = 0;
            for (int r = 3; r >= 0; r--)
            {
                if (board[r][c] != 0)
                {
                    line[len] = board[r][c];
                    len++;
                }
                board[r][c] = 0;
            }
            used = 0;
            for (int k = 0; k < len; k++)
            {
                if (0 < line[k] == line[k + 1]) // want fix.chained-comparison(31); fix.enough; cause.never.test(31, main); edit
                {
                    board[3 - used][c] = line[k] * 2;
                    k++;
                }
                else
                {
                    board[3 - used][c] = line[k];
                }
                used++;
            }
        }
        printf("%d ", 4 - used);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges
// want work-on(merges); fails(merges)
