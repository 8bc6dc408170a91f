#include <stdio.h>

int board[4][4];
int used[4][4];

void slide()
{
    int r, c, k; // fault
    for (c = 0; c < 4; c++) // fault
    {
        for (r = 2; r >= 0; r--)
        {
            if (board[r][c] == 0)
                continue;
            k = r;
            while (k < 3 && board[k + 1][c] == 0)
            {
                board[k + 1][c] = board[k][c];
                board[k][c] = 0;
                k++;
            }
            if (k < 3 && board[k + 1][c] == board[k][c] && !used[k + 1][c])
            {
                board[k + 1][c] *= 2;
                board[k][c] = 0;
                used[k + 1][c] = 1;
            }
        }
    }
}

int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &board[i][j]);
    for (i = 0; i < n; i++) // fault
        slide(); // fault
    for (j = 0; j < 4; j++)
    {
        int s = 0;
        for (i = 0; i < 4; i++)
            if (board[i][j] == 0)
                s++;
        printf("%d ", s);
    }
    printf("\n");
    return 0;
}
// fault in slides: the used marks are never cleared between slides, so a cell that merged once can never merge again.
