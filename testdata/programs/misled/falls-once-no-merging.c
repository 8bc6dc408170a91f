#include <stdio.h>
int map[4][4];
void collapse()
{
    int i, j, k;
    for (j = 0; j < 4; j++)
        for (i = 0; i < 3; i++) // want cause.fall.short(1, 2, 4); edit; fix.enough-for-the-stage; fix.only-once.loop(7)
            if (map[i+1][j] == 0) {
                map[i+1][j] = map[i][j];
                map[i][j] = 0;
            }
}
void slide()
{
    int i, j;
    collapse();

}
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (i = 0; i < n; i++)
        slide();

    for (j = 0; j < 4; j++) {
        int count = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0) count++;
        printf("%d ", count);
    }

    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want work-on(falls); fails(falls, prints); unwritten(merges); unknown(slides)
