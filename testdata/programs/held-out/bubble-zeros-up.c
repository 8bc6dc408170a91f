// stage none
#include <stdio.h>

int main()
{
    // stage reads
    int n;
    int a[4][4];
    // stage none
    int i, j, k, t;
    // stage reads
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    // stage slides
    for (t = 0; t < n; t++)
    {
        // stage falls merges
        for (j = 0; j < 4; j++)
        {
            // stage falls
            for (k = 0; k < 3; k++)
            {
                for (i = 0; i < 3; i++)
                {
                    if (a[i + 1][j] == 0)
                    {
                        int temp = a[i][j];
                        a[i][j] = a[i + 1][j];
                        a[i + 1][j] = temp;
                    }
                }
            }
            // stage merges
            for (i = 3; i > 0; i--)
            {
                if (a[i][j] == a[i - 1][j])
                {
                    a[i][j] = a[i][j] * 2;
                    // stage falls merges
                    for (k = i - 1; k > 0; k--)
                        a[k][j] = a[k - 1][j];
                    a[0][j] = 0;
                    // stage merges
                }
            }
            // stage falls merges
        }
        // stage slides
    }
    // stage counts prints
    for (j = 0; j < 4; j++)
    {
        // stage counts
        int cnt = 0;
        for (i = 0; i < 4; i++)
            if (a[i][j] == 0)
                cnt++;
        // stage prints
        printf("%d ", cnt);
        // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
