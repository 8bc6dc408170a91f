#include<stdio.h>
int v[4][4];
void fall(int c)
{
    int r,k;
    for(r=3;r>0;r--)
    {
        while(v[r][c]==0) // want fix.no-way-out(8); fix.enough-for-the-stage; edit
        {
            for(k=r;k>0;k--)
            {
                v[k][c]=v[k-1][c];
            }
            v[0][c]=0;
        }
    }
}
int main()
{
    int n,r,c,e;
    scanf("%d",&n);
    for(r=0;r<4;r++)
        for(c=0;c<4;c++)
            scanf("%d",&v[r][c]);
    while(n!=0)
    {
        for(c=0;c<4;c++)
            fall(c);
        for(c=0;c<3;c++)
        {
            for(r=3;r>0;r--)
            {
                if(v[r][c]>0&&v[r][c]==v[r-1][c])
                {
                    v[r][c]=v[r][c]^2;
                    v[r-1][c]=0;
                }
            }
        }
        n=n-1;
    }
    for(c=0;c<4;c++)
    {
        e=0;
        for(r=0;r<4;r++)
            if(v[r][c]==0)e++;
        printf("%d ",e);
    }
    printf("\n");
    return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls); unknown(merges, slides)
