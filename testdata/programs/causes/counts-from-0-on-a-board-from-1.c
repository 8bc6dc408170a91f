#include <stdio.h>

int a[10][10];
int main()
{
    int n,i,j,k,t;
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&a[i][j]);
    while(n>0)
    {
        for(j=1;j<=4;j++)
            for(k=1;k<=3;k++)
                for(i=1;i<=3;i++)
                    if(a[i+1][j]==0)
                    {
                        t=a[i][j];
                        a[i][j]=a[i+1][j];
                        a[i+1][j]=t;
                    }
        n--;
    }
    for(j=1;j<=4;j++)
    {
        t=0;
        for(i=0;i<4;i++) // want fix.enough-for-the-stage; cause.count.wrong(3, 3, 4); edit; fix.loop.too-low(27)
            if(a[i][j]==0)
                t++;
        printf("%d ",t);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(merges); unknown(slides)
