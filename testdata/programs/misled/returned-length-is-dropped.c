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
    int i, k;
    for (i = 0; i < len - 1; i++) {
        if (col[i] == col[i+1]) {
            col[i] *= 2;
            for (k = i + 1; k < len - 1; k++)
                col[k] = col[k+1];
            col[len-1] = 0;
            len--;
        }
    }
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
            combine(col, len); // want fix.unused-result(38, combine, len); fix.enough; edit
        printf("%d ", 4 - len);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want mistake.never-merges
// want work-on(merges); fails(merges); unknown(falls, slides)
