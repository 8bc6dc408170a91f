#include <stdio.h>

int main()
{
    int n, data[4][4];
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &data[r][c]);

    // only one slide for now
    for (int c = 0; c < 4; c++)
    {
        int tmp[4] = {0, 0, 0, 0};
        int len = 0;
        for (int r = 3; r >= 0; r--)
            if (data[r][c] != 0)
                tmp[len++] = data[r][c];

        for (int k = 0; k < 3; k++)
        {
            if (tmp[k] = tmp[k + 1]) // fault
            {
                tmp[k] = tmp[k] * 2;
                for (int m = k + 1; m < 3; m++)
                    tmp[m] = tmp[m + 1];
                tmp[3] = 0;
            }
        }

        for (int r = 0; r < 4; r++)
            data[r][c] = tmp[3 - r];
    }

    for (int c = 0; c < 4; c++)
    {
        int spaces = 0;
        for (int r = 0; r < 4; r++)
            if (data[r][c] == 0)
                spaces++;
        printf("%d ", spaces);
    }
    printf("\n");
    return 0;
}
// fault in merges: the test uses = instead of ==, so it overwrites the tile with the one above.
