#include <stdio.h>

int main()
{
    long long box[5][4] = {{0}};
    int total;
    int row, column;
    int done = 0;

    scanf("%d", &total);
    row = 0;
    while (row < 4)
    {
        column = 0;
        while (column < 4)
        {
            scanf("%lld", &box[row][column]);
            column = column + 1;
        }
        row = row + 1;
    }

    while (done < total)
    {
        column = 0;
        while (column < 4)
        {
            long long hand = 0;
            int bottom = 3; // want fix.not-set(row); fix.belongs.after(29); fix.enough; cause.fall.short(1, 2, 2); edit
            while (row >= 0)
            {
                long long current = box[row][column];
                box[row][column] = 0;
                if (current != 0 && current == hand)
                {
                    box[bottom][column] = hand + current;
                    bottom = bottom - 1;
                    hand = 0;
                }
                else if (current != 0)
                {
                    if (hand != 0)
                    {
                        box[bottom][column] = hand;
                        bottom = bottom - 1;
                    }
                    hand = current;
                }
                row = row - 1;
            }
            if (hand != 0)
            {
                box[bottom][column] = hand;
            }
            column = column + 1;
        }
        done = done + 1;
    }

    column = 0;
    while (column < 4)
    {
        int empty = 0;
        row = 0;
        while (row < 4)
        {
            if (box[row][column] == 0)
            {
                empty = empty + 1;
            }
            row = row + 1;
        }
        printf("%d ", empty);
        column = column + 1;
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; unknown(falls, merges, slides)
