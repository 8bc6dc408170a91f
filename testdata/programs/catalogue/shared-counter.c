#include <stdio.h>
int main()
{
    int arr[4][4];
    int N,i,j,k;
    scanf("%d",&N);
    for(i=0;i<4;i++)
    {
        for(j=0;j<4;j++)
        {
            scanf("%d",&arr[i][j]);
        }
    }
    for(i=0;i<N;i++) // want cause.counter-changed(20, i); fix.shared-counter(14, i, 20); fix.enough; cause.slides.count(14, 1, 2); edit
    {
        for(j=0;j<4;j++)
        {
            int box[5]={0};
            k=0;
            for(i=3;i>=0;i--) // want blame
            {
                if(arr[i][j]!=0)
                {
                    box[k]=arr[i][j];
                    k++;
                }
            }
            for(k=0;k<3;k++)
            {
                if(box[k]==box[k+1])
                {
                    box[k]=box[k]*2;
                    box[k+1]=0;
                }
            }
            for(i=0;i<4;i++)
            {
                arr[3-i][j]=box[i];
            }
        }
    }
    for(j=0;j<4;j++)
    {
        k=0;
        for(i=0;i<4;i++)
        {
            if(arr[i][j]==0)
            {
                k++;
            }
        }
        printf("%d ",k);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.slides-once
// want work-on(slides); fails(slides)
