// stage none
#include <stdio.h>

int main(void)
{
    // stage reads
    int N;
    int input[4][4];
    // stage falls merges
    int list[4][4];
    // stage falls merges counts
    int len[4] = {0, 0, 0, 0};

    // stage reads
    scanf("%d", &N);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &input[i][j]);

    // stage falls
    for (int j = 0; j < 4; j++)
    {
        for (int i = 3; i >= 0; i--)
        {
            if (input[i][j] != 0)
            {
                list[j][len[j]] = input[i][j];
                len[j]++;
            }
        }
    }

    // stage slides
    for (int s = 0; s < N; s++)
    {
        // stage falls merges
        for (int j = 0; j < 4; j++)
        {
            int kept = 0;
            for (int p = 0; p < len[j]; p++)
            {
                list[j][kept] = list[j][p];
                // stage merges
                if (p + 1 < len[j] && list[j][p] == list[j][p + 1])
                {
                    list[j][kept] *= 2;
                    p++;
                }
                // stage falls merges
                kept++;
            }
            len[j] = kept;
        }
    // stage slides
    }

    // stage counts prints
    for (int j = 0; j < 4; j++)
        printf("%d ", 4 - len[j]);
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
