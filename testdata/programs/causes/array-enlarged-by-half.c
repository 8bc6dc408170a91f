#include <stdio.h>
int main(void)
{
    int a[5][4]; // want fix.small-array(a, 4); fix.enough-for-the-stage; cause.shows-on(9); edit
    int n,i,j,k,t,ge;
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&a[i][j]); // want page: stray.index(4, 3) // want blame // want gcc: stray.unnamed
    for(t=1;t<n;t++)
    {
        for(j=1;j<=4;j++)
        {
            for(k=1;k<=3;k++)
                for(i=4;i>=2;i--)
                    if(a[i][j]==0) // want page: stray.read-index(a, 4)
                    {
                        a[i][j]=a[i-1][j];
                        a[i-1][j]=0;
                    }
            for(i=4;i>=2;i--)
                if(a[i][j]==a[i-1][j])
                {
                    a[i][j]=a[i][j]*2;
                    a[i-1][j]=0;
                }
        }
    }
    for(i=1;i<=4;i++)
    {
        ge=0;
        for(j=1;j<=4;j++)
            if(a[i][j]==0) ge++; // want page: stray.index(4, 3)
        printf("%d ",ge);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(counts, slides)
