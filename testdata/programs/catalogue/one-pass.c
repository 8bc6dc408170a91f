#include <stdio.h>
int main()
{
    int a[4][4], n, i, j, k, count;
    scanf("%d", &n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d", &a[i][j]);
    for(k=0;k<n;k++)
    {
        for(j=0;j<4;j++)
        {
            for(i=3;i>0;i--) // want fix.one-pass(13); fix.enough; cause.fall.short(1, 2, 2); edit
            {
                if(a[i][j]==0)
                {
                    a[i][j]=a[i-1][j];
                    a[i-1][j]=0;
                }
                else if(a[i][j]==a[i-1][j])
                {
                    a[i][j]=a[i][j]*2;
                    a[i-1][j]=0;
                }
            }
        }
    }
    for(j=0;j<4;j++)
    {
        count=0;
        for(i=0;i<4;i++)
        {
            if(a[i][j]==0)
                count++;
        }
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges)
