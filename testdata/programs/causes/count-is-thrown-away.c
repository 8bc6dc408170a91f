#include <stdio.h>

int count(int m[4][4], int col)
{
    int result = 0;
    int i;
    for (i = 0; i < 4; i++)
    {
        if (m[i][col] == 0)
            result++;
    }
    return result;
}

void slide(int m[4][4])
{
}

int main()
{
    int m[4][4];
    int n, i, j, result = 0;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &m[i][j]);
    for (i = 0; i < n; i++)
        slide(m);
    for (j = 0; j < 4; j++)
    {
        count(m, j); // want fix.unused-result(31, count, result); fix.enough-for-the-stage; cause.count.wrong(1, 4, 0); edit
        printf("%d ", result);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
