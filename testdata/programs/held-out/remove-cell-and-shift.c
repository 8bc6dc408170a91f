// stage none
#include<stdio.h>

// stage falls merges
void removeCell(int m[][4], int row, int col)
{
    int i;
    for(i = row; i > 0; i--)
    {
        m[i][col] = m[i-1][col];
    }
    m[0][col] = 0;
}

// stage none
int main()
{
    // stage reads
    int m[4][4], n;
    // stage counts
    int out[4];
    // stage none
    int r, c, t;

    // stage reads
    scanf("%d", &n);
    for(r = 0; r < 16; r++)
    {
        scanf("%d", &m[r/4][r%4]);
    }

    // stage slides falls merges counts
    for(c = 0; c < 4; c++)
    {
        // stage counts
        out[c] = 0;
        // stage falls counts
        for(r = 0; r < 4; r++)
        {
            if(m[r][c] == 0)
            {
                // stage falls
                removeCell(m, r, c);
                // stage counts
                out[c]++;
                // stage falls counts
            }
        }
        // stage slides
        for(t = 1; t <= n; t++)
        {
            // stage merges
            for(r = 3; r >= 1; r--)
            {
                if(m[r][c] != 0 && m[r][c] == m[r-1][c])
                {
                    m[r][c] = m[r][c] + m[r-1][c];
                    // stage falls merges
                    removeCell(m, r-1, c);
                    // stage counts
                    out[c]++;
                    // stage merges
                }
            }
            // stage slides
        }
        // stage slides falls merges counts
    }

    // stage prints
    for(c = 0; c < 4; c++)
    {
        printf("%d ", out[c]);
    }
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
