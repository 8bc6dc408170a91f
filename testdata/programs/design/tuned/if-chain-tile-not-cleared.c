#include <stdio.h>

int m[4][4];

int main()
{
    int n, i, j, k;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &m[i][j]);
    while (n > 0)
    {
        for (j = 0; j < 4; j++)
        {
            for (k = 0; k < 3; k++)
            {
                for (i = 3; i > 0; i--)
                {
                    if (m[i][j] == 0)
                    {
                        m[i][j] = m[i-1][j];
                        m[i-1][j] = 0;
                    }
                }
            }
            // 分情況討論
            if (m[3][j] == m[2][j])
            {
                m[3][j] *= 2;
                if (m[1][j] == m[0][j])
                {
                    m[2][j] = m[1][j]*2;
                    m[1][j] = 0;
                }
                else
                {
                    m[2][j] = m[1][j];
                    m[1][j] = m[0][j];
                }
                m[0][j] = 0;
            }
            else if (m[2][j] == m[1][j])
            {
                m[2][j] *= 2;
                m[1][j] = m[0][j]; // want cause.left.moved(1, 46, 2, 1); edit; fix.not-emptied; fix.belongs.after(46); fix.enough // fault
            }
            else if (m[1][j] == m[0][j])
            {
                m[1][j] *= 2;
                m[0][j] = 0;
            }
        }
        n--;
    }
    for (j = 0; j < 4; j++)
    {
        int s = 0;
        for (i = 0; i < 4; i++)
            if (m[i][j] == 0)
                s++;
        printf("%d ", s);
    }
    printf("\n");
    return 0;
}

// After the middle pair combines, the top tile is copied down but not cleared.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
