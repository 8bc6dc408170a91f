// stage none
#include <stdio.h>

// stage reads
int board[4][4];

// stage falls
void drop(int col)
{
    int row, up;
    for (row = 3; row >= 1; row--)
    {
        if (board[row][col] == 0)
        {
            up = row - 1;
            while (up >= 0 && board[up][col] == 0)
                up--;
            if (up >= 0)
            {
                board[row][col] = board[up][col];
                board[up][col] = 0;
            }
        }
    }
}

// stage merges
void combine(int col)
{
    int row;
    for (row = 3; row >= 1; row--)
    {
        if (board[row][col] == board[row - 1][col])
        {
            board[row][col] += board[row - 1][col];
            board[row - 1][col] = 0;
        }
    }
}

// stage counts
int zeros(int col)
{
    int row, total = 0;
    for (row = 0; row < 4; row++)
    {
        if (board[row][col] == 0)
            total++;
    }
    return total;
}

// stage none
int main(void)
{
    int row, col, turn;
    // stage reads
    int times;
    scanf("%d", &times);
    for (row = 0; row < 4; row++)
    {
        for (col = 0; col < 4; col++)
            scanf("%d", &board[row][col]);
    }
    // stage slides
    for (turn = 1; turn <= times; turn++)
    {
        // stage falls merges
        for (col = 0; col < 4; col++)
        {
            // stage falls
            drop(col);
            // stage merges
            combine(col);
            // stage falls merges
            drop(col);
        }
    // stage slides
    }
    // stage counts prints
    for (col = 0; col < 4; col++)
        printf("%d ", zeros(col));
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
