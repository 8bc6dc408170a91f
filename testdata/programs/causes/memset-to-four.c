#include <stdio.h>
#include <string.h>
int grid[4][4];

void collapse(int j)
{
    for(int k=0;k<3;k++)
    {
        for(int i=3;i>0;i--)
        {
            if(grid[i][j]==0)
            {
                grid[i][j]=grid[i-1][j];
                grid[i-1][j]=0;
            }
        }
    }
}

void plus(int j)
{
    int i;
    for(i=2;i>=0;i--)
    {
        if(grid[i][j]!=0 && grid[i][j]==grid[i+1][j])
        {
            grid[i+1][j]+=grid[i][j];
            grid[i][j]=0;
        }
    }
}

void down()
{
    for(int j=0;j<4;j++)
    {
        collapse(j);
        plus(j);
        collapse(j);
    }
}

void show()
{
    int ans[4], i, j;
    memset(ans, 4, sizeof(ans)); // want fix.fills-bytes(46, ans); fix.enough; cause.count.wrong(1, 4, 67372036); edit
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            if(grid[i][j]!=0) ans[j]--;
    for(j=0;j<4;j++) printf("%d ", ans[j]);
    printf("\n");
}

int main()
{
    int n, i, j;
    scanf("%d", &n);
    for(i=0;i<4;i++)
    {
        for(j=0;j<4;j++)
        {
            scanf("%d", &grid[i][j]);
        }
    }
    while(n--) down();
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
