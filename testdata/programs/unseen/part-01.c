#include <stdio.h>

int main()
{
    int n;
    int a[4][4];
    int i, j;
    int count = 0; // fault

    scanf("%d", &n);
    for (i = 0; i < 4; i++)
    {
        for (j = 0; j < 4; j++)
        {
            scanf("%d", &a[i][j]);
        }
    }

    for (j = 0; j < 4; j++) // fault
    { // fault
        for (i = 0; i < 4; i++) // fault
        {
            if (a[i][j] == 0)
                count++;
        }
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}
// fault in counts: count is set to 0 only once instead of for every column.
