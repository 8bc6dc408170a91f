// stage none
#include<stdio.h>
int main(void)
{
    // stage reads
    int N,tile[6][6]={{0}};
    // stage reads merges counts
    int i;
    // stage reads falls merges counts prints
    int j;
    // stage falls
    int k,gap;
    // stage slides
    int step;
    // stage falls merges
    int phase;
    // stage counts
    int count;
    // stage reads
    scanf("%d",&N);
    for(i=1;i<5;i++)
    {
        for(j=1;j<5;j++)
        {
            scanf("%d",&tile[i][j]);
        }
    }
    // stage slides
    for(step=1;step<=N;step++)
    {
        // stage falls merges
        for(j=1;j<5;j++)
        {
            for(phase=1;phase<=2;phase++)
            {
                // stage falls
                gap=0;
                for(k=4;k>0;k--)
                {
                    if(tile[k][j]==0)
                    {
                        gap++;
                    }
                    else if(gap>0)
                    {
                        tile[k+gap][j]=tile[k][j];
                        tile[k][j]=0;
                    }
                }
                // stage merges
                if(phase==1)
                {
                    for(i=4;i>gap+1;i--)
                    {
                        if(tile[i][j]==tile[i-1][j])
                        {
                            tile[i][j]=tile[i][j]*2;
                            tile[i-1][j]=0;
                            i--;
                        }
                    }
                }
            // stage falls merges
            }
        }
    // stage slides
    }
    // stage counts prints
    for(j=1;j<5;j++)
    {
        // stage counts
        count=0;
        for(i=1;i<5;i++)
        {
            if(tile[i][j]==0)
            {
                count=count+1;
            }
        }
        // stage prints
        printf("%d ",count);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
