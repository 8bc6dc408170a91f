#include <stdio.h>

typedef struct
{
    int cell[4][4];
} Board;

Board slide(Board b)
{
    int i,j,k;
    for(j=0;j<4;j++)
    {
        int t[5]={0};
        k=0;
        for(i=3;i>=0;i--)
        {
            if(b.cell[i][j]>0)
                t[k++]=b.cell[i][j];
            b.cell[i][j]=0;
        }
        int low=3;
        for(i=0;i<k;i++)
        {
            if(t[i]==t[i+1])
            {
                t[i+1]*=2;
                i++;
            }
            b.cell[low--][j]=t[i];
        }
    }
    return b;
}

int main()
{
    Board game;
    int n,i,j;
    scanf("%d",&n);
    for(i=0;i<4;i++)
    {
        for(j=0;j<4;j++)
        {
            scanf("%d",&game.cell[i][j]); // want blame
        }
    }
    for(i=0;i<n;i++)
    {
        slide(game); // want fix.dropped-result(49, slide); fix.enough; edit; cause.unchanged.copy(44, 49) // fault
    }
    for(j=0;j<4;j++)
    {
        int cnt=0;
        for(i=0;i<4;i++)
            if(game.cell[i][j]==0)
                cnt++;
        printf("%d ",cnt);
    }
    printf("\n");
    return 0;
}

// The board is passed by value and the returned copy is thrown away, so it never changes.

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want unknown(falls, merges, slides)
