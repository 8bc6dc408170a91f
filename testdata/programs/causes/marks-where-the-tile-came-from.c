#include <stdio.h>
int a[4][4];
int used[4][4];
void slide()
{
    int i, j, k;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            used[i][j] = 0;
    for (j = 0; j < 4; j++) {
        for (i = 2; i >= 0; i--) {
            if (a[i][j] == 0)
                continue;
            k = i;
            while (k < 3 && a[k+1][j] == 0) {
                a[k+1][j] = a[k][j];
                a[k][j] = 0;
                k++;
            }
            if (k < 3 && a[k+1][j] == a[k][j] && !used[k+1][j]) {
                a[k+1][j] *= 2; // want blame
                a[k][j] = 0;
                used[i][j] = 1; // want fix.index.into(23, used[i][j]); fix.enough; cause.merge.twice(1, 21, 4, 2); edit
            }
        }
    }
}
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (i = 0; i < n; i++)
        slide();
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++)
            if (a[i][j] == 0)
                cnt++;
        printf("%d ", cnt);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
