// stage none
#include <stdio.h>

int main()
{
    // stage reads
    int n;
    int r1[4], r2[4], r3[4], r4[4];
    scanf("%d", &n);
    scanf("%d %d %d %d", &r1[0], &r1[1], &r1[2], &r1[3]);
    scanf("%d %d %d %d", &r2[0], &r2[1], &r2[2], &r2[3]);
    scanf("%d %d %d %d", &r3[0], &r3[1], &r3[2], &r3[3]);
    scanf("%d %d %d %d", &r4[0], &r4[1], &r4[2], &r4[3]);

    // stage falls merges counts prints
    for (int x = 0; x < 4; x++)
    {
        // stage falls merges counts
        int a = r1[x];
        int b = r2[x];
        int c = r3[x];
        int d = r4[x];
        // stage slides
        for (int t = 1; t <= n; t++)
        {
            // stage falls
            if (b == 0)
            {
                b = a;
                a = 0;
            }
            if (c == 0)
            {
                c = b;
                b = a;
                a = 0;
            }
            if (d == 0)
            {
                d = c;
                c = b;
                b = a;
                a = 0;
            }
            // stage merges
            if (d == c)
            {
                d = d * 2;
                c = 0;
            }
            if (c == b)
            {
                c = c * 2;
                b = 0;
            }
            if (b == a)
            {
                b = b * 2;
                a = 0;
            }
            // stage falls merges
            if (b == 0)
            {
                b = a;
                a = 0;
            }
            if (c == 0)
            {
                c = b;
                b = a;
                a = 0;
            }
        // stage slides
        }
        // stage counts
        int zero = (a == 0) + (b == 0) + (c == 0) + (d == 0);
        // stage prints
        printf("%d ", zero);
    // stage falls merges counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
