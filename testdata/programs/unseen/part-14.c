#include <stdio.h>

void compress(int bd[4][4])
{
    int i, j, k;
    for (j = 0; j < 4; j++)
        for (i = 1; i < 4; i++)
            if (bd[i][j] == 0)
            {
                for (k = i; k >= 1; k--)
                    bd[k][j] = bd[k - 1][j];
                bd[0][j] = 0;
            }
}

void merge(int bd[4][4])
{
    int i, j;
    for (j = 0; j < 4; j++)
        for (i = 3; i >= 1; i--)
            if (bd[i][j] == bd[i - 1][j]) // fault
            {
                bd[i][j] *= 2; // fault
            } // fault
}

int main()
{
    int bd[4][4], n, i, j, z;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &bd[i][j]);
    compress(bd);
    merge(bd);
    compress(bd);
    for (j = 0; j < 4; j++)
    {
        for (i = 0, z = 0; i < 4; i++)
            if (!bd[i][j])
                z++;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}
// fault in merges: the lower tile is doubled but the upper tile is not removed.
