#include<stdio.h>
#include<string.h>

int main()
{
    int b[4][4],mark[4][4];
    int N,i,j,k;
    scanf("%d",&N);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&b[i][j]);
    while(N>0)
    {
        memset(mark,0,sizeof(mark));
        for(i=2;i>=0;i--)
        {
            for(j=0;j<4;j++)
            {
                for(k=i;k<3&&b[k][j]!=0;k++) // want blame
                {
                    if(b[k+1][j]==0)
                    {
                        b[k+1][j]=b[k][j];
                        b[k][j]=0;
                    }
                    else if(b[k+1][j]==b[k][j]&&mark[k+1][j]==0)
                    {
                        b[k+1][j]*=2; // want blame
                        b[k][j]=0;
                        mark[k+1][j]=1; // want fix.no-break(19); fix.belongs.after(30); fix.enough-for-the-stage; cause.merge.twice(1, 28, 4, 3); edit
                    }
                    else
                        break;
                }
            }
        }
        N--;
    }
    for(i=0;i<4;i++)
    {
        for(j=0;j<4;j++)
            printf("%4d ",b[i][j]);
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want progress.board.wrong(2 / 2 4 0 128 / 2 2 2 64 / 4 2 2 32 / 8 2 4 0)
// want work-on(merges); fails(merges); unwritten(counts); unknown(prints)
