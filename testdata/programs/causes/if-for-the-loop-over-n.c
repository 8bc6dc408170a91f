/* Lab 5 - 2048 */
#include <stdio.h>

int map[4][4];

void collapse(void)
{
    int row, column, gap;
    for (column = 0; column < 4; column++)
    {
        gap = 0;
        for (row = 3; row >= 0; row--)
        {
            if (map[row][column] == 0)
            {
                gap++;
            }
            else if (gap > 0)
            {
                map[row + gap][column] = map[row][column];
                map[row][column] = 0;
            }
        }
    }
}

void slide(void)
{
    int row, column;
    collapse();
    for (column = 0; column < 4; column++)
    {
        for (row = 3; row > 0; row--)
        {
            if (map[row][column] == map[row - 1][column])
            {
                map[row][column] *= 2;
                map[row - 1][column] = 0;
                row--;
            }
        }
    }
    collapse();
}

void show(void)
{
    int row, column;
    for (column = 0; column < 4; column++)
    {
        int spaces = 0;
        for (row = 0; row < 4; row++)
        {
            if (map[row][column] == 0)
            {
                spaces++;
            }
        }
        printf("%d ", spaces);
    }
    printf("\n");
}

int main(void)
{
    int number, row, column;
    printf("Enter the number of slides and the board: ");
    scanf("%d", &number);
    for (row = 0; row < 4; row++)
    {
        for (column = 0; column < 4; column++)
        {
            scanf("%d", &map[row][column]);
        }
    }
    if (number >= 1) // want fix.if-for-n-times(76, number); cause.slides.calls(78, 1, 2); edit
    {
        slide(); // want blame
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides, prints)
// want page: mistake.slides-once
