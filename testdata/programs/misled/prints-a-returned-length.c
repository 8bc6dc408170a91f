#include <stdio.h>
int pack(int col[])
{
    int i, len = 0;
    for (i = 0; i < 4; i++)
        if (col[i] != 0)
            col[len++] = col[i];
    for (i = len; i < 4; i++)
        col[i] = 0;
    return len;
}
int combine(int col[], int len)
{
    // merge here
    return len;
}
int main()
{
    int n, i, j, a[4][4], col[4], len;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (j = 0; j < 4; j++) {
        for (i = 0; i < 4; i++)
            col[i] = a[3-i][j];
        len = pack(col);
        for (i = 0; i < n; i++)
            len = combine(col, len);
        printf("%d ", len); // want fix.prints-tiles(30); fix.enough-for-the-stage; advice.column; edit
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unknown(falls, merges, slides)
