#include <stdio.h>

int main()
{
    long long box[4][4];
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
            long long hand;
            int bottom = 3;
            row = 3;
            while (row >= 0)
            {
                long long current = box[row][column];
                box[row][column] = 0;
                if (current != 0 && current == hand)
                {
                    box[bottom][column] = hand + current; // want gcc: remark.unset-variable(hand)
                    bottom = bottom - 1;
                    hand = 0;
                }
                else if (current != 0)
                {
                    if (hand != 0)
                    {
                        box[column][bottom] = hand; // want fix.swapped-indices(45); edit
                        bottom = bottom - 1;
                    }
                    hand = current;
                }
                row = row - 1;
            }
            if (hand != 0) // want page: remark.unset-variable(hand)
            {
                box[bottom][column] = hand; // want page: stray.write-index(box, -1)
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
