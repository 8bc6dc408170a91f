#include <stdio.h>

int col[4][4];
void collapse(int *line)
{
    int i, k = 3;
    int *backup = line;
    for (i = 0; i < 4; i++) // want blame
        line[i] = 0; // want cause.lost.overwritten(1, 9, 2, 3, 0); seen
    for (i = 3; i >= 0; i--)
        if (backup[i] != 0) // want blame
            line[k--] = backup[i];
}

int main(void)
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &col[j][i]);
    for (j = 0; j < 4; j++) {
        collapse(col[j]);
        /* combine(col[j]); */
        i = 0;
        while (i < 4 && col[j][i] == 0)
            i++;
        printf("%d ", i);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(counts, merges, slides)
