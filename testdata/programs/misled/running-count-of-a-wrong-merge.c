#include<stdio.h>

void removeCell(int m[][4], int row, int col)
{
    int i;
    for(i = row; i > 0; i--)
    {
        m[i][col] = m[i-1][col];
    }
    m[0][col] = 0;
}

int main()
{
    int m[4][4], n;
    int out[4];
    int r, c, t;
    scanf("%d", &n);
    for(r = 0; r < 16; r++)
    {
        scanf("%d", &m[r/4][r%4]);
    }
    for(c = 0; c < 4; c++)
    {
        out[c] = 0;
        for(r = 0; r < 4; r++)
        {
            if(m[r][c] == 0)
            {
                removeCell(m, r, c);
                out[c]++;
            }
        }
        for(t = 1; t <= n; t++)
        {
            for(r = 3; r >= 1; r--)
            {
                if(m[r][c] >= 0 && m[r][c] == m[r-1][c]) // want fix.comparison.sign(38, >=); fix.enough; cause.count.wrong(1, 4, 7); edit
                {
                    m[r][c] = m[r][c] + m[r-1][c];
                    removeCell(m, r-1, c);
                    out[c]++;
                }
            }
        }
    }
    for(c = 0; c < 4; c++)
    {
        printf("%d ", out[c]);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; unknown(counts, merges)
