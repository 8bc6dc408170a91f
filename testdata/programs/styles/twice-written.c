// stage none
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int i, j, k, s, temp;
    // stage reads
    int num;
    int arr[4][4];
    scanf("%d", &num);
    for(i=0; i<=3; i++)
    {
        for(j=0; j<=3; j++)
        {
            scanf("%d", &arr[i][j]);
        }
    }
    // stage slides
    for(s=0; s<num; s++)
    {
        // stage falls
        for(k=0; k<3; k++)
        {
            for(i=0; i<=2; i++)
            {
                for(j=0; j<=3; j++)
                {
                    if(arr[i+1][j]==0)
                    {
                        temp=arr[i][j];
                        arr[i][j]=arr[i+1][j];
                        arr[i+1][j]=temp;
                    }
                }
            }
        }
        // stage merges
        for(i=2; i>=0; i--)
        {
            for(j=0; j<=3; j++)
            {
                if(arr[i][j]==arr[i+1][j])
                {
                    arr[i+1][j]=2*arr[i+1][j];
                    arr[i][j]=0;
                }
            }
        }
        // stage falls merges
        for(k=0; k<3; k++)
        {
            for(i=0; i<=2; i++)
            {
                for(j=0; j<=3; j++)
                {
                    if(arr[i+1][j]==0)
                    {
                        temp=arr[i][j];
                        arr[i][j]=arr[i+1][j];
                        arr[i+1][j]=temp;
                    }
                }
            }
        }
    // stage slides
    }
    // stage counts prints
    for(j=0; j<=3; j++)
    {
        // stage counts
        int zero=0;
        for(i=0; i<=3; i++)
        {
            if(arr[i][j]==0)
            {
                zero=zero+1;
            }
        }
        // stage prints
        printf("%d ", zero);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
