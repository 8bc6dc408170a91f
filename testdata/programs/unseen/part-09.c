#include <stdio.h>

int in[4][4];
int out[4][4];

int main()
{
    int n, i, j, bottom;
    scanf("%d", &n);
    for(i = 0; i <= 3; i++)
        for(j = 0; j <= 3; j++)
            scanf("%d", &in[i][j]);

    for(j = 0; j <= 3; j++)
    {
        bottom = 3;
        for(i = 3; i >= 0; i--)
        {
            if(in[i][j] != 0) // fault
                out[bottom][j] = in[i][j];
                bottom--; // fault
        }
    }

    // merge: not done yet

    for(j = 0; j <= 3; j++)
    {
        int blank = 0;
        for(i = 0; i <= 3; i++)
            if(out[i][j] == 0)
                blank++;
        printf("%d ", blank);
    }
    printf("\n");
    return 0;
}
// fault in falls: the if has no braces, so bottom moves up for spaces too and nothing falls.
