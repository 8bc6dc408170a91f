#include <stdio.h>

int a[4][4];
int line[4];

void drop(int j)
{
    int i, k, pos;
    for (i = 0; i < 4; i++)
        line[i] = 0;
    pos = 3;
    for (i = 3; i >= 0; i--) // want blame
    {
        if (a[i][j] != 0)
        {
            line[pos] = a[i][j];
            pos--;
        }
        for (k = 0; k < 4; k++) // want fix.inside.loop(19, 12); fix.goes-after; fix.also.inside-it; fix.enough; cause.lost.overwritten(1, 21, 2, 2, 0); edit
        {
            a[k][j] = line[k]; // want blame
        }
    }
}

void slide(int j)
{
    int i;
    drop(j);
    for (i = 3; i > 0; i--)
    {
        if (a[i][j] != 0 && a[i][j] == a[i - 1][j])
        {
            a[i][j] *= 2;
            a[i - 1][j] = 0;
        }
    }
    drop(j);
}

int main()
{
    int times, step;
    int i, j, count;
    scanf("%d", &times);
    for (i = 0; i < 4; i++)
    {
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    }
    for (step = 1; step <= times; step++)
    {
        for (j = 0; j < 4; j++)
            slide(j);
    }
    for (j = 0; j < 4; j++)
    {
        count = 4;
        for (i = 0; i < 4; i++)
        {
            if (a[i][j] != 0)
                count--;
        }
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
