#include <stdio.h>

void slide(int x[])
{
    int y[6] = {0};
    int i, k = 4;
    for (i = 4; i >= 1; i--)
    {
        if (x[i] != 0)
        {
            y[k] = x[i];
            k--;
        }
        x[i] = 0;
    }
    k = 4;
    for (i = 4; i >= 1; i--)
    {
        if (y[i] == y[i - 1])
        {
            x[k] = y[i] * 2;
            i--;
        }
        else
        {
            x[k] = y[i];
        }
        k--;
    }
}

int zeros(int x[])
{
    int i, z = 0;
    for (i = 1; i <= 4; i++)
        if (x[i] == 0)
            z++;
    return z;
}

int main()
{
    int A[5], B[5], C[5], D[5];
    int n, i;
    scanf("%d", &n);
    for (i = 1; i <= 4; i++)
        scanf("%d%d%d%d", &A[i], &B[i], &C[i], &D[i]);
    for (i = 1; i <= n; i++)
    {
        slide(A);
        slide(B);
        slide(C);
        slide(C); // want fix.variable(53, C); fix.enough; cause.fall.short(1, 2, 4); edit
    }
    printf("%d ", zeros(A));
    printf("%d ", zeros(B));
    printf("%d ", zeros(C));
    printf("%d ", zeros(D));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
