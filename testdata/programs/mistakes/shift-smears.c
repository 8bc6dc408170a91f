#include <stdio.h>
int m[4][4];

void shift(int row, int col)
{
    int k;
    for (k = 0; k < row; k++) // want fix.wrong-way(7); fix.one-of-two; cause.lost.overwritten(1, 8, 2, 2, 0); edit
        m[k+1][col] = m[k][col]; // want blame
}

void slide()
{
    int i, j;
    for (j = 0; j < 4; j++)
    {
        for (i = 3; i > 0; i--)
        {
            if (m[i][j] == 0)
                shift(i, j);
        }
        for (i = 3; i > 0; i--)
        {
            if (m[i][j] == m[i-1][j])
            {
                m[i][j] = m[i][j] + m[i-1][j];
                shift(i-1, j);
            }
        }
    }
}

int main()
{
    int n, i, j, s;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &m[i][j]);
    for (i = 0; i < n; i++)
        slide();
    for (i = 0; i < 4; i++)
    {
        s = 0;
        for (j = 0; j < 4; j++)
            if (m[j][i] == 0) s++;
        printf("%d ", s);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges)
