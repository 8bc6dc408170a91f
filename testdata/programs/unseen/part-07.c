#include <stdio.h>

int map[4][4];

void fall()
{
    for (int col = 0; col < 4; col++) // fault
    {
        for (int row = 0; row < 3; row++) // fault
        {
            if (map[row][col] != 0 && map[row + 1][col] == 0)
            {
                map[row + 1][col] = map[row][col];
                map[row][col] = 0;
            }
        }
    }
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 4; col++)
            scanf("%d", &map[row][col]);

    fall();

    for (int col = 0; col < 4; col++)
    {
        int sp = 0;
        for (int row = 0; row < 4; row++)
            if (map[row][col] == 0)
                sp++;
        printf("%d ", sp);
    }
    printf("\n");
    return 0;
}
// fault in falls: one pass down the column is not repeated, so the upper tiles of a stack stay hanging.
