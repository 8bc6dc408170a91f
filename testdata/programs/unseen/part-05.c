#include <stdio.h>

int cell[4][4];
int n;

int main()
{
    int r = 0, c = 0;
    scanf("%d", &n);

    while (r < 4) // fault
    { // fault
        while (c < 4) // fault
        {
            scanf("%d", &cell[r][c]);
            c++;
        }
        r++; // fault
    }

    /* moving comes here later */

    c = 0;
    while (c < 4)
    {
        int e = 0;
        r = 0;
        while (r < 4)
        {
            if (cell[r][c] == 0) e++;
            r++;
        }
        printf("%d ", e);
        c++;
    }
    printf("\n");
    return 0;
}
// fault in reads: c is not set back to 0 for each row, so only the first row is read.
