#include <stdio.h>
int map[4][4];
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[j][i]); // want blame
    int count;
    for (j = 0; j < 4; j++) { count = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0) count++; // want cause.count.across(13, 3, 9); edit; fix.swapped-indices(13); fix.enough-for-the-stage
        printf("%d ", count);
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts, prints); unwritten(falls, merges); unknown(slides)
