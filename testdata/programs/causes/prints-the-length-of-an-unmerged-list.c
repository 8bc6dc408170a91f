#include <stdio.h>

int main()
{
    int N, map[4][4], col[4];
    int i, j, len;
    scanf("%d", &N);
    for(i=0; i<4; i++)
        for(j=0; j<4; j++)
            scanf("%d", &map[i][j]);
    for(j=0; j<4; j++)
    {
        len = 0;
        for(i=3; i>=0; i--)
        {
            if(map[i][j] != 0)
            {
                col[len] = map[i][j];
                len++;
            }
        }
        /* combine col[] here */
        printf("%d ", len); // want fix.prints-tiles(23); fix.enough-for-the-stage; advice.column; edit
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unknown(falls, merges, slides)
