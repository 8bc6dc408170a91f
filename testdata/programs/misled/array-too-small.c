#include <stdio.h>
int map[3][3]; // want cause.small-array(map, 2, 3, 4, 31, 3); edit; fix.small-array(map, 2); fix.enough
void collapse()
{
    int i, j, k;
    for (j = 0; j < 4; j++)
      for (k = 0; k < 3; k++)
        for (i = 0; i < 3; i++)
            if (map[i+1][j] == 0) { // want page: stray.read-index(map, 3)
                map[i+1][j] = map[i][j]; // want page: stray.write-index(map, 3)
                map[i][j] = 0;
            }
}
void slide()
{
    int i, j;
    collapse();
    for (j = 0; j < 4; j++)
        for (i = 3; i > 0; i--)
            if (map[i][j] == map[i-1][j]) {
                map[i][j] = map[i][j] * 2;
                map[i-1][j] = 0;
            }
}
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[i][j]); // want stray.index(3, 2); blame
    for (i = 0; i < n; i++)
        slide();

    for (j = 0; j < 4; j++) {
        int count = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0) count++;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
